import { lintGutter, setDiagnostics } from '@codemirror/lint';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  lineNumbers,
  MatchDecorator,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { minimalSetup } from 'codemirror';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Warning } from '../../input/error.ts';
import './editor.css';

/** Past this, copying the text out at every key would be felt, so it waits for a pause. */
const LONG_TEXT = 200_000;
const PAUSE_MS = 300;

const marker = new MatchDecorator({
  regexp: /^(#{1,6} .*)|(\{[^{}]{1,300}\}|Roll (?:[\w ]{1,20} )?on "[^"]{1,80}")|\|/g,
  decoration: ([, heading, rolled]) =>
    Decoration.mark({ class: heading ? 'cm-heading' : rolled ? 'cm-rolled' : 'cm-bar' }),
});

const marks = ViewPlugin.define(
  (view) => ({
    decorations: marker.createDeco(view),
    update(this: { decorations: DecorationSet }, update: ViewUpdate) {
      this.decorations = marker.updateDeco(update, this.decorations);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

const lineIn = ({ state: { doc } }: EditorView, line = 1): { from: number; to: number } =>
  doc.line(Math.min(Math.max(line, 1), doc.lines));

export function showLine(view: EditorView | null, line: number | undefined, focus: boolean): void {
  if (!view) return;
  const { from } = lineIn(view, line);
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 120 }),
  });
  if (focus) view.focus();
}

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  /** Nothing while they are being found, when the old marks follow their text. */
  readonly faults: readonly Warning[] | undefined;
  readonly onChange: (text: string) => void;
  readonly view: RefObject<EditorView | null>;
}

export function Editor({ label, hint, text, faults, onChange, view }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const { current: live } = useRef({ text, onChange, timer: 0 });
  live.onChange = onChange;

  useLayoutEffect(() => {
    const tell = (): void => {
      clearTimeout(live.timer);
      live.timer = 0;
      live.onChange((live.text = editor.state.doc.toString()));
    };
    const flush = (): void => {
      if (live.timer) tell();
    };
    const editor = new EditorView({
      parent: parent.current!,
      doc: text,
      extensions: [
        minimalSetup,
        lineNumbers(),
        lintGutter(),
        marks,
        placeholder(hint),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        // A dropped file is for the app to decode and open.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length), blur: flush }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged || transactions.some((each) => each.isUserEvent('given'))) return;
          if (state.doc.length < LONG_TEXT) return tell();
          clearTimeout(live.timer);
          live.timer = window.setTimeout(tell, PAUSE_MS);
        }),
      ],
    });
    view.current = editor;
    return () => {
      flush();
      editor.destroy();
      view.current = null;
    };
  }, []);

  useLayoutEffect(() => {
    if (text === live.text) return;
    const editor = view.current!;
    const added = text.startsWith(live.text) ? editor.state.doc.length : 0;
    live.text = text;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text }, userEvent: 'given' });
    const start = Math.min(added, editor.state.doc.length);
    editor.dispatch({ selection: { anchor: start }, effects: EditorView.scrollIntoView(start) });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current!;
    if (!faults) return;
    const diagnostics = faults.flatMap(({ line, message }) => {
      const { from, to } = lineIn(editor, line);
      return line === undefined ? [] : { from, to, message, severity: 'error' as const };
    });
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
  }, [faults]);

  return <div class="editor" ref={parent} />;
}
