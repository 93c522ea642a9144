import { render } from "preact";
import { followTyping } from "./forms/typing.js";
import { startOddsWorker } from "./odds/client.js";
import { followOdds } from "./odds/jobs.js";
import { carried } from "./one-file.js";
import { stockShelf } from "./rulesets/shelf.js";
import { resume } from "./state/resume.js";
import { followSelection } from "./state/selecting.js";
import { App } from "./views/app.js";

export async function start(): Promise<void> {
  const plugins = await stockShelf();
  await resume();
  followTyping();
  followSelection();
  render(<App />, document.getElementById("app") as HTMLElement);

  // All else waits until the map is on the screen.
  requestAnimationFrame(() =>
    setTimeout(() => {
      startOddsWorker(plugins);
      followOdds();
      // Where the browser allows no service worker, the app still works, though only online.
      if (import.meta.env.PROD && !carried)
        navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
    }),
  );
}
