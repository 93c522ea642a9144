import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parseScene, type Scene } from "@lobber/core";
import type { Locator, Page } from "playwright-core";
import { expect, vi } from "vitest";

export const PATIENCE_MS = 30_000;

/** Waits until the page shows a value. */
export function shows<V>(read: () => Promise<V>, expected: unknown): Promise<void> {
  return vi.waitFor(async () => expect(await read()).toEqual(expected), {
    timeout: PATIENCE_MS,
    interval: 20,
  });
}

const GUARDED = /^(Throw|Fire|Set it|Play|End round|Start again|Roll|Reload|Enter|Delete|Yes)/;

type Cell = readonly [number, number];

/** The app, as a user handles it. */
export class App {
  constructor(
    readonly page: Page,
    private readonly hasTouch: boolean,
  ) {}

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string): Promise<void> {
    await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
    // A click elsewhere, so that the next press need not wait in order not to be a double tap.
    if (GUARDED.test(name)) await this.page.evaluate(() => dispatchEvent(new MouseEvent("click")));
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  texts(selector: string): Promise<string[]> {
    return this.page.locator(selector).allTextContents();
  }

  count(selector: string): Promise<number> {
    return this.page.locator(selector).count();
  }

  /** Each figure's outcome, as the map shows it. */
  outcomes(): Promise<Record<string, string>> {
    return this.page
      .locator(".map .figure")
      .evaluateAll((all) =>
        Object.fromEntries(all.map(({ dataset }) => [dataset.id, dataset.outcome])),
      );
  }

  /** Finds a cell on the screen from the drawing itself: by its origin, and its square grid. */
  pixelOf(cell: Cell): Promise<Cell> {
    return this.page.locator(".map .grid").evaluate((grid: SVGPathElement, [x, y]): Cell => {
      const [first, second] = [...(grid.getAttribute("d") ?? "").matchAll(/M(\S+)/g)].map(
        ([, left]) => Number(left),
      );
      const scale = (second as number) - (first as number);
      const { e, f } = grid.getScreenCTM() as DOMMatrix;
      return [e + x * scale, f + y * scale];
    }, cell);
  }

  async tap(cell: Cell): Promise<void> {
    const [x, y] = await this.pixelOf(cell);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from: Cell, to: Cell): Promise<void> {
    const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
    if (this.hasTouch) return this.touch([start], [end]);
    const { mouse } = this.page;
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
    await mouse.up();
  }

  /** Moves fingers from some pixels to others, and holds them still before lifting them. */
  async touch(from: readonly Cell[], to: readonly Cell[]): Promise<void> {
    const device = await this.page.context().newCDPSession(this.page);
    const fingers = (pixels: readonly Cell[]) => pixels.map(([x, y], id) => ({ x, y, id }));
    await device.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(from),
    });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(to) });
    await this.page.waitForTimeout(120);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  drop(name: string, content: string | object): Promise<void> {
    return this.dropAll({ [name]: content });
  }

  async dropAll(files: Record<string, string | object>): Promise<void> {
    await this.page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of Object.entries(JSON.parse(all))) {
        const text = typeof content === "string" ? content : JSON.stringify(content);
        const base64 = /^data:.*,(.*)/.exec(text)?.[1];
        const bytes = base64 && Uint8Array.from(atob(base64), (one) => one.charCodeAt(0));
        dataTransfer.items.add(new File([bytes || text], name));
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, JSON.stringify(files));
  }

  async open(scene: { title: string; [key: string]: unknown }): Promise<void> {
    await this.drop("scene.json", scene);
    await shows(() => this.texts(".caption p:first-child"), [expect.stringContaining(scene.title)]);
  }

  select(id: string): Promise<void> {
    return this.page.locator(".cast").getByText(id, { exact: true }).click();
  }

  /** What the control that has the focus is called. */
  focused(): Promise<string | undefined> {
    return this.page.evaluate(() => {
      const control = document.activeElement as HTMLInputElement;
      if (control === document.body) return undefined;
      return control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    });
  }

  /** Another tab on the same storage. */
  async secondTab(): Promise<App> {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    await page.locator("main").waitFor();
    return new App(page, this.hasTouch);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  /** Keeps the browser's store of pictures busy, as a slow disk would, but not past a reload. */
  async holdUpPictures(ms: number): Promise<void> {
    await this.page.evaluate(async (ms) => {
      const opening = indexedDB.open("keyval-store");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const store = opening.result.transaction("keyval", "readwrite").objectStore("keyval");
      const until = Date.now() + ms;
      const again = () => Date.now() < until && store.count().addEventListener("success", again);
      again();
    }, ms);
  }

  async example(name: string): Promise<void> {
    await this.press("Tables");
    await this.page.locator(".choice", { hasText: new RegExp(`^${name}`) }).click();
    await shows(() => this.name(), name);
  }

  /** Of the table that is open. */
  async name(): Promise<string | undefined> {
    return (await this.texts(".named-table b"))[0];
  }

  async tableNames(): Promise<string[]> {
    await this.press("Tables");
    const names = await this.texts(".tables .name b");
    await this.press("Close");
    return names.sort();
  }

  alerts(): Promise<string[]> {
    return this.texts(".notice[role=alert] p");
  }

  async scene(): Promise<Scene> {
    return parseScene(await this.download("Scene"));
  }

  async link(): Promise<string> {
    await this.press("Share");
    await shows(() => this.field("Link").inputValue(), expect.stringContaining("#"));
    const link = await this.field("Link").inputValue();
    await this.press("Close");
    return link;
  }

  async download(what: "Table" | "Scene" | "Result"): Promise<string> {
    await this.press("Share");
    const started = this.page.waitForEvent("download");
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: new RegExp(`^${what}`) })
      .click();
    const file = await (await started).path();
    await this.press("Close");
    return readFileSync(file, "utf8");
  }

  /** The file that a button gives. */
  async saved(button: string): Promise<string> {
    const started = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await started).path(), "utf8");
  }

  /** Those of these parts that overlap another, or are cut off at the side of the screen. */
  collisions(selector: string): Promise<string[]> {
    return this.page.locator(selector).evaluateAll((parts) => {
      const meet = (a: DOMRect, b: DOMRect): boolean =>
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom - 1 &&
        b.top < a.bottom - 1;
      const collides = (part: Element): boolean => {
        const box = part.getBoundingClientRect();
        const isCut = box.left < 0 || box.right > innerWidth;
        return (
          isCut || parts.some((other) => other !== part && meet(box, other.getBoundingClientRect()))
        );
      };
      return parts.filter(collides).map((part) => part.outerHTML.slice(0, 80));
    });
  }

  /** What axe finds serious or critical. */
  async barriers(): Promise<string[]> {
    await this.page.evaluate(
      `${readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8")};0`,
    );
    const { violations } = await this.page.evaluate<import("axe-core").AxeResults>(
      'axe.run({ resultTypes: ["violations"] })',
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }
}
