import type { ComponentChildren } from "preact";
import { table, update } from "../../state/document.js";
import { layout } from "../../state/store.js";
import { Check } from "../controls.js";

/** How the table plays. These are kept with it. */
export function PlaySwitches(): ComponentChildren {
  const { realDice = false, roundByRound = false, players } = table.value;
  const teams = [...new Set(layout.value.figures.map(({ team }) => team))];
  const toggle = (team: string, isOn: boolean): void => {
    const others = (players ?? []).filter((other) => other !== team);
    update({ players: isOn ? [...others, team] : others });
  };
  return (
    <>
      <div class="row wraps">
        <Check label="Real dice" isOn={realDice} onChange={(isOn) => update({ realDice: isOn })} />
        <Check
          label="Round by round"
          isOn={roundByRound}
          onChange={(isOn) => update({ roundByRound: isOn })}
        />
      </div>
      {realDice && teams.length > 0 && (
        <div class="row wraps">
          <Check
            label="Only the players' own rolls"
            isOn={players !== undefined}
            onChange={(isOn) => update({ players: isOn ? teams.slice(0, 1) : undefined })}
          />
          {players && (
            <fieldset class="row wraps" aria-label="The players' teams">
              {teams.map((team) => (
                <Check
                  key={team}
                  label={team}
                  isOn={players.includes(team)}
                  onChange={(isOn) => toggle(team, isOn)}
                />
              ))}
            </fieldset>
          )}
        </div>
      )}
    </>
  );
}
