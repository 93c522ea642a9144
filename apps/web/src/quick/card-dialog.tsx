import { type Card, shortestRange } from "@lobber/quick";
import { drawCard } from "@lobber/render";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../keep/download.js";
import { follow, type Job } from "../odds/jobs.js";
import { asSentence } from "../problem.js";
import { Dialog } from "../views/controls.js";
import { foes, game, groundAt } from "./asked.js";

/** The card of Quick's thrower and grenade, against a figure like its first foe. */
export function CardDialog(): ComponentChildren {
  const job = useSignal<Job<Card>>({});
  useEffect(() => {
    const { armor, rules } = foes.value[0] ?? {};
    const { scene } = groundAt(shortestRange(game.value), [{ armor, rules }]);
    return follow(job, () => ({ kind: "card", scene, ruleset: game.peek().meta.id }));
  }, []);
  const { value: card, problem } = job.value;
  const svg = card && drawCard(card);
  return (
    <Dialog title="A card for the character sheet">
      {problem && <p class="problem">{asSentence(problem)}</p>}
      {!problem && !svg && <p class="aside">Running the rules at every range…</p>}
      {svg && (
        <>
          <div class="row">
            <button type="button" class="primary" onClick={() => print()}>
              Print
            </button>
            <button type="button" onClick={() => download("card.svg", svg, "image/svg+xml")}>
              Download
            </button>
          </div>
          <img
            class="printed"
            alt="The card"
            src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
          />
        </>
      )}
    </Dialog>
  );
}
