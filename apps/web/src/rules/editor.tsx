import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { saveOnLeaving, type Unsaved, unsaved } from "../forms/typing.js";
import type { Mistake } from "./writing.js";

/** Long enough for a word to be finished, and short enough for the odds to seem to follow. */
const PAUSE_MS = 250;

const SETUP = [
  lineNumbers(),
  lintGutter(),
  history(),
  // Tab is left to move the focus, so that the keyboard is never trapped here.
  keymap.of([...defaultKeymap, ...historyKeymap]),
  yaml(),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--faint)" },
      { tag: tags.propertyName, color: "var(--accent)" },
    ]),
  ),
  // Wrapping hides the indentation, but a phone has room for too little of a line without it.
  matchMedia("(max-width: 720px)").matches ? EditorView.lineWrapping : [],
  EditorView.contentAttributes.of({ "aria-label": "The ruleset file", tabindex: "0" }),
];

interface Props {
  readonly text: string;
  readonly mistakes: readonly Mistake[];
  readonly onChange: (text: string) => void;
}

export function Editor({ text, mistakes, onChange }: Props): ComponentChildren {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef({ text, onChange });
  latest.current.onChange = onChange;
  const typing = useRef<Unsaved & { timer?: number }>({
    save() {
      clearTimeout(typing.timer);
      if (!unsaved.delete(typing) || view.current === undefined) return;
      latest.current.text = view.current.state.doc.toString();
      latest.current.onChange(latest.current.text);
    },
    reveal: () => view.current?.focus(),
  }).current;
  const stateOf = (doc: string): EditorState => {
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      unsaved.add(typing);
      clearTimeout(typing.timer);
      typing.timer = setTimeout(typing.save, PAUSE_MS);
    });
    const blur = EditorView.domEventHandlers({ blur: () => saveOnLeaving(typing) });
    return EditorState.create({ doc, extensions: [SETUP, listener, blur] });
  };

  useLayoutEffect(() => {
    view.current = new EditorView({ state: stateOf(text), parent: holder.current as Element });
    return () => {
      unsaved.delete(typing);
      view.current?.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    // Undo, another tab or another ruleset has brought a text that was not typed here.
    if (text !== latest.current.text) {
      unsaved.delete(typing);
      latest.current.text = text;
      editor.setState(stateOf(text));
    }
    const marks = mistakes.map((mistake) => ({
      ...spanOf(editor, mistake),
      severity: mistake.isSlip ? ("warning" as const) : ("error" as const),
      message: mistake.reason,
    }));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [text, mistakes]);

  const goTo = (mistake: Mistake): void => {
    if (!view.current) return;
    view.current.dispatch({
      selection: { anchor: spanOf(view.current, mistake).to },
      scrollIntoView: true,
    });
    view.current.focus();
  };
  return (
    <>
      <div class="editor" ref={holder} />
      <div class="mistakes" role="status">
        {mistakes.map((mistake, i) => (
          <p key={i} class={mistake.isSlip ? "warning" : "problem"}>
            <button type="button" class="link" onClick={() => goTo(mistake)}>
              Line {mistake.line}
            </button>
            : {mistake.reason}
          </p>
        ))}
      </div>
    </>
  );
}

function spanOf({ state: { doc } }: EditorView, mistake: Mistake): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.max(1, Math.min(mistake.line, doc.lines)));
  return { from: from + Math.max(0, text.search(/\S/)), to };
}
