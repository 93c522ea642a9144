import type { LobberError } from "@lobber/core";
import { badInput, quote, readNumber } from "@lobber/core/files";
import { isFields, own } from "@lobber/core/json";

/**
 * A value in another program's file. Unlike a schema it ignores what is not asked for and stops at
 * the first fault, which matters in a file of a million values.
 */
export class Part {
  constructor(
    readonly value: unknown,
    /** Its key in its parent, or the file's name at the top. */
    private readonly key: string | number,
    private readonly parent?: Part,
  ) {}

  get isPresent(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get(...keys: string[]): Part {
    let part: Part = this;
    for (const key of keys)
      part = new Part(isFields(part.value) ? own(part.value, key) : undefined, key, part);
    return part;
  }

  /** This, or where the file lacks it, the other. */
  or(other: Part): Part {
    return this.isPresent || !other.isPresent ? this : other;
  }

  /** The entries of a list. An absent list is an empty one. */
  items(): Part[] {
    if (!this.isPresent) return [];
    if (!Array.isArray(this.value)) throw this.mustBe("a list");
    return this.value.map((item, index) => new Part(item, index, this));
  }

  number(otherwise?: number): number {
    const { value } = this;
    if (otherwise !== undefined && !this.isPresent) return otherwise;
    const number = typeof value === "string" ? readNumber(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) throw this.mustBe("a number");
    return number;
  }

  positive(): number {
    if (this.number() <= 0) throw this.mustBe("over 0");
    return this.number();
  }

  /** Absent text is empty. */
  text(): string {
    if (!this.isPresent) return "";
    if (typeof this.value === "object") throw this.mustBe("text");
    return String(this.value).trim();
  }

  mustBe(expected: string): LobberError {
    const cause = this.isPresent ? `must be ${expected}, not ${quote(this.value)}` : "is missing";
    return this.fault("bad-value", `${cause}; export the file again`);
  }

  fault(code: string, cause: string): LobberError {
    return badInput(code, `${this.place()} ${cause}`);
  }

  private place(): string {
    const { parent, key } = this;
    return parent ? `${parent.place()}${parent.parent ? "." : ": "}${key}` : String(key);
  }
}
