import { overlay, sameValue } from "@lobber/core/json";
import type { ComponentChildren } from "preact";
import type { Edit } from "../game/edits.js";
import { addFigures } from "../state/arrivals.js";
import { attempt, dialog } from "../state/screen.js";
import { layout, ruleset, takenNames, written } from "../state/store.js";
import type { Member } from "./member.js";
import { party } from "./party.js";

/** Puts a copy of a member on the map, on the side of any member that is there already. */
function standOnMap({ figure, rules }: Member): void {
  const friend = layout.value.figures.find(({ id }) =>
    party.value.some((one) => one.figure.id === id),
  );
  const before = written.value.rules;
  const value = rules ? overlay(rules, before ?? {}) : before;
  const grenades: Edit[] = sameValue(value, before)
    ? []
    : [{ type: "set", path: ["rules"], value }];
  addFigures([{ ...figure, team: friend?.team ?? figure.team ?? "blue" }], grenades);
}

/** Offers the members that are not on this table yet. */
export function PartyRow(): ComponentChildren {
  const absent = party.value.filter(({ figure }) => !takenNames.value.has(figure.id));
  const openParty = (): void => {
    dialog.value = { kind: "party", ruleset: ruleset.value };
  };
  return (
    <fieldset class="cast" aria-label="The party">
      <button type="button" onClick={openParty}>
        Party
      </button>
      {absent.map((member) => (
        <button key={member.key} type="button" onClick={() => attempt(() => standOnMap(member))}>
          Add {member.figure.id}
        </button>
      ))}
    </fieldset>
  );
}
