import type { Ruleset } from "@lobber/core";
import { withValue } from "@lobber/core/json";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../forms/schema-form.js";
import { newId } from "../game/table.js";
import { attempt } from "../state/screen.js";
import { Dialog } from "../views/controls.js";
import { FileChoice } from "../views/file-choice.js";
import { sceneFields } from "../views/scene/scene-fields.js";
import { type Setter, Stats } from "../views/scene/stats.js";
import type { Member } from "./member.js";
import { admit, everMembers, keepMember, memberWith, party } from "./party.js";

/** The party, with each member's stats under one ruleset. */
export function PartyDialog({ ruleset }: { ruleset: Ruleset }): ComponentChildren {
  const chosen = useSignal(party.value[0]?.key);
  const member = memberWith(chosen.value);
  const removed = everMembers.value.filter(({ isRemoved }) => isRemoved);
  const show = (one: Member): void => {
    chosen.value = one.key;
  };
  const bringIn = (one: Member): void =>
    attempt(() => {
      admit(one);
      show(one);
    });
  return (
    <Dialog title="The party">
      <p class="aside">
        Enter each character once. This browser offers them in Quick and on every table, and a link
        from Share takes them along.
      </p>
      <fieldset class="cast" aria-label="Members">
        {party.value.map((one) => (
          <button
            key={one.key}
            type="button"
            aria-pressed={one === member}
            onClick={() => show(one)}
          >
            {one.figure.id}
          </button>
        ))}
      </fieldset>
      <div class="row wraps">
        <button type="button" onClick={() => bringIn({ key: newId(), figure: { id: "hero" } })}>
          New member
        </button>
        <FileChoice>
          <b>Add GCS sheets</b>
        </FileChoice>
      </div>
      {member && <MemberForm key={member.key} member={member} ruleset={ruleset} />}
      {removed.length > 0 && (
        <div class="row wraps">
          {removed.map((one) => (
            <button key={one.key} type="button" class="link" onClick={() => bringIn(one)}>
              Bring back {one.figure.id}
            </button>
          ))}
        </div>
      )}
    </Dialog>
  );
}

function MemberForm({ member, ruleset }: { member: Member; ruleset: Ruleset }): ComponentChildren {
  // It is found again as it acts, since a field may hand on its value after another has.
  const now = (): Member => memberWith(member.key) ?? member;
  const set: Setter = (path, value) =>
    keepMember(withValue(now(), ["figure", ...path], value), [ruleset]);
  return (
    <>
      <div class="row heading">
        <h2>{member.figure.id}</h2>
        <button
          type="button"
          onClick={() => attempt(() => keepMember({ ...now(), isRemoved: true }))}
        >
          Remove
        </button>
      </div>
      <SchemaForm
        fields={sceneFields(["figures"], ["id", "skill", "armor", "size"])}
        value={member.figure}
        onChange={set}
      />
      <Stats ruleset={ruleset} part="figure" holder={member.figure} onChange={set} />
    </>
  );
}
