import type { LobberError, Ruleset } from "@lobber/core";
import { mistakesIn } from "@lobber/core/files";
import { isFields, overlay, withValue } from "@lobber/core/json";
import { type Field, rulesetFields, rulesOf } from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import type { ComponentChildren } from "preact";
import { asSentence, causeOf } from "../problem.js";
import { attempt } from "../state/screen.js";
import { labelOfPath } from "./labels.js";
import { Prose } from "./prose.js";
import { Way } from "./rows.js";
import { Fold, partsOf, SchemaForm, valueAt } from "./schema-form.js";
import { nameOf } from "./shape.js";

interface Props {
  readonly ruleset: Ruleset;
  /** The options that this form has set. It is read again for each change. */
  readonly given: () => unknown;
  /** The options that those are laid over, and whose they are: "the config". */
  readonly inherited: { readonly options: unknown; readonly from: string };
  /** The dotted key to go to. */
  readonly option?: string | undefined;
  readonly onChange: (path: readonly string[], value: unknown) => void;
}

/** A ruleset's options: first those that tables often change, and the rest folded away. */
export function OptionsForm(props: Props): ComponentChildren {
  const { ruleset, given, inherited, option, onChange } = props;
  const { id, source, rulings = [], commonOptions = [] } = ruleset.meta;
  const fields = rulesetFields(ruleset, "options");
  const laid = (options: unknown): unknown => overlay(inherited.options, options ?? {});
  const mistakesWith = (options: unknown): LobberError[] =>
    mistakesIn({ rules: { [id]: laid(options) } }, { rulesets: [ruleset] });
  // An edited ruleset may have outdated some options, and those do not stop any other change.
  const outdated = mistakesWith(given());
  const change: Props["onChange"] = (path, value) => {
    const mistake = mistakesWith(withValue(given(), path, value)).find(
      ({ message }) => !outdated.some((old) => old.message === message),
    );
    if (mistake) throw mistake;
    onChange(path, value);
  };
  const form = {
    value: laid(given()),
    suggestions: { catalogue: Object.keys(grenadesOf(rulesOf(ruleset))) },
    note: (field: Field, path: readonly string[]) => (
      <Standing {...props} field={field} path={path} onChange={change} />
    ),
    onChange: change,
  };
  const goTo = option?.split(".");
  const isSought = (key: string): boolean => `${option}.`.startsWith(`${key}.`);
  const isCommonSought = commonOptions.some(isSought);
  const rest = (
    <SchemaForm
      {...form}
      fields={fields}
      except={commonOptions}
      goTo={isCommonSought ? undefined : goTo}
    />
  );
  return (
    <>
      {outdated.map((mistake) => (
        <Outdated key={mistake.message} mistake={mistake} onChange={onChange} />
      ))}
      {fields.length === 0 && <p>This ruleset has no options.</p>}
      <div>
        {commonOptions.map((key) => {
          const within = key.split(".").slice(0, -1);
          const sought = isSought(key) ? goTo?.slice(within.length) : undefined;
          return (
            <SchemaForm
              {...form}
              key={key}
              fields={fieldsAt(fields, key.split("."))}
              within={within}
              goTo={sought}
            />
          );
        })}
      </div>
      {commonOptions.length > 0 ? (
        <Fold name="All other options" isSought={goTo && !isCommonSought}>
          {rest}
        </Fold>
      ) : (
        rest
      )}
      {rulings.length > 0 && (
        <Fold name="Rulings, where the source is silent">
          <ul class="aside">
            {rulings.map(({ text }) => (
              <li key={text}>
                <Prose text={text} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
      <p class="aside">Source: {source}</p>
    </>
  );
}

/** The field at a path, if there is one, named with the groups that it lies in. */
function fieldsAt(fields: readonly Field[], [key, ...rest]: readonly string[]): Field[] {
  return fields
    .filter((field) => field.key === key)
    .flatMap((field) =>
      rest.length === 0
        ? field
        : fieldsAt(partsOf(field), rest).map((part) => ({
            ...part,
            schema: { ...part.schema, title: `${nameOf(field)} › ${nameOf(part)}` },
          })),
    );
}

function Outdated(props: { mistake: LobberError; onChange: Props["onChange"] }): ComponentChildren {
  const { mistake, onChange } = props;
  const path = (mistake.path ?? []).slice(2).map(String);
  const name = labelOfPath(path);
  return (
    <p class="problem">
      These rules no longer take what is set for “{name}”. {asSentence(causeOf(mistake))}{" "}
      <Way of={name} text="Remove it" onClick={() => attempt(() => onChange(path, undefined))} />
    </p>
  );
}

/** Says whether a value is assumed or inherited, and offers the way to change that. */
function Standing(props: Props & { field: Field; path: readonly string[] }): ComponentChildren {
  const { ruleset, given, inherited, field, path, onChange } = props;
  const way = (text: string, value?: unknown): ComponentChildren => (
    <Way
      key="way"
      of={nameOf(field)}
      text={text}
      onClick={() => attempt(() => onChange(path, value))}
    />
  );
  const value = valueAt(given(), path);
  if (valueAt(inherited.options, path) !== undefined)
    return value === undefined ? (
      <small>Set by {inherited.from}</small>
    ) : (
      way(`As ${inherited.from} has it`)
    );

  const isUnder = ({ option }: { option?: string }): boolean =>
    `${path.join(".")}.`.startsWith(`${option}.`) || `${option}`.startsWith(`${path.join(".")}.`);
  const usual = field.default;
  const isEmpty = usual === undefined || (isFields(usual) && Object.keys(usual).length === 0);
  if (isEmpty || !ruleset.meta.assumptions?.some(isUnder)) return null;

  const mark = <b class="assumed-mark">* Assumed</b>;
  // The rules can tell a confirmed value from a stand-in only if they are given none by default.
  if (valueAt(rulesOf(ruleset).options, path) === undefined)
    return value === undefined ? [mark, way("Confirm", usual)] : way("Assume again");
  return typeof value === "object"
    ? way("Assume again")
    : [
        mark,
        <small key="why">Each choice is a stand-in. Only values of your own replace it.</small>,
      ];
}
