import { badInput, quote } from "@lobber/core/files";
import { withFile } from "./read.js";

function checkId(id: string): void {
  if (!/^[a-z][a-z0-9-]{0,39}$/.test(id))
    throw badInput(
      "bad-value",
      `${quote(id)} cannot be a ruleset's id; use lower-case letters, digits and hyphens, such as street-fights`,
    );
}

/** Quoted, if YAML would read it as something other than text. */
function written(text: string): string {
  return /^(true|false|null)$/i.test(text) ? `"${text}"` : text;
}

/** The text of a small game, with comments, for someone to change into their own. */
export function starterFile(id: string): string {
  checkId(id);
  const title = `${id.charAt(0).toUpperCase()}${id.slice(1).replaceAll("-", " ")}`;
  return `# A Lobber ruleset. Change anything, then try it:
#   lobber throw room -r ./${id}.ruleset.yaml
#   lobber check ./${id}.ruleset.yaml
id: ${written(id)}
title: ${written(title)}

# What each figure has. A scene may give a figure its own numbers.
stats:
  attack: { about: Its bonus to throw, bySkill: [-2, 1, 3, 6] } # untrained, average, trained, expert
  protection: { about: The damage that its armour stops, byArmor: [0, 2, 4] } # none, light, heavy
  evasion: { about: The d20 that gets it clear, default: 14 }
  hp: { about: The damage that puts it down, default: 10 }

grenades:
  frag: { radius: 5 m, damage: 2d6 }
  smoke: { cloud: { radius: 5 m, rounds: 3 } }

throw:
  range: { 10 m: 0, 30 m: -2 } # no penalty up to 10 m, then -2 up to the longest throw
  roll: d20 + attack + range
  needs: 10

# A miss goes off too: toward the hour on a d12, with 12 straight on.
miss: { direction: d12, distance: d6 m }

# The steps for each figure in the radius, in order.
blast:
  - damage: grenade.damage
  - { save: d20, name: Evasion, needs: evasion, passed: half }
  - armor: protection

outcome:
  down: damage >= hp
  dead: damage >= 2 * hp

# \`lobber check\` plays these with the dice given. The first figure throws.
tests:
  - name: A save halves the damage
    figures:
      ann: { at: [0, 0], attack: 3 }
      bob: { at: [8, 0] }
    throw: { at: bob }
    dice: [12, 9, 15] # the throw, the damage, the save
    expect:
      figures:
        bob: { damage: 4, outcome: wounded }
`;
}

/** The same file under another id, with its title marked as changed. Comments and credits stay. */
export function copyOf(text: string, id: string): string {
  checkId(id);
  return withFile(text, {}, (file, document) => {
    const lines = document.text.split("\n");
    const replace = (key: "id" | "title", value: string): void => {
      const place = document.lineOf([key]) - 1;
      const pattern = new RegExp(
        `(${key}"?\\s*:\\s*)("[^"]*"|'[^']*'|[^#]*?)(?=\\s*(,\\s*$|#|$))`,
        "i",
      );
      lines[place] = (lines[place] ?? "").replace(pattern, (_, start) => `${start}${value}`);
    };
    replace("id", document.format === "json" ? `"${id}"` : written(id));
    replace("title", JSON.stringify(`${file.title.slice(0, 48)}, changed`));
    return lines.join("\n");
  });
}
