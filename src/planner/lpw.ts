import type { Schema } from '../registry/declaration.js';
import { assistant, type Dialogue, record, user } from './dialogue.js';
import { converse } from './loop.js';
import type { Message } from './model.js';

/** A value that the solution should reach on the way, under the name of its step or variable. */
export interface Predicted {
  readonly name: string;
  readonly value: string;
}

/** A visible case, as the model is shown it and as code judges a prediction for it. */
export interface Exercise {
  readonly name: string;
  readonly text: string;
  /** Why a predicted result is not the expected one. */
  objection(result: unknown): string | undefined;
}

export interface Verdict {
  /** The first visible case that fails, and how. Undefined when all pass. */
  readonly failure?: { readonly exercise: string; readonly text: string };
  /** The real values of each step or variable on that case, in order. */
  readonly trace: readonly Predicted[];
}

/** How a predicted value is asked for, and how it is spelt to be compared. */
export interface Form {
  readonly schema: Schema;
  readonly sample: string;
  spell(value: unknown): string;
}

export const PLAIN_VALUE: Form = {
  // Held to text, a model that means the number 0 writes something else.
  schema: { type: ['string', 'number', 'boolean', 'null'] },
  sample: '"…"',
  spell: (value) =>
    typeof value === 'string' ? value : value === null || value === undefined ? 'None' : JSON.stringify(value),
};

/** What the two phases need to know of the thing to write: a plan, or a function. */
export interface Subject {
  /** Comes before every question. */
  readonly preamble: readonly Message[];
  readonly statement: string;
  readonly exercises: readonly Exercise[];
  /** How intermediate values and the result are to be written. */
  readonly notation: { readonly text: string; readonly value: Form; readonly result: Form };
  readonly request: string;
  readonly schema?: Schema;
  /** The same for replies that propose the same thing. */
  identify(reply: string): string;
  /** Runs a reply on the visible cases. */
  attempt(reply: string): Promise<Verdict>;
}

const MOST_OUTLINES = 2;
const MOST_WALKS = 2;
/** Kept for phase 2, so that a phase 1 that does not settle still ends in a candidate. */
const RESERVED_ROUNDS = 3;
const TEXT = { type: 'string' };
const REVIEW = record({ objection: TEXT, correct: { type: 'boolean' } });

interface Outline {
  readonly text: string;
  readonly walks: ReadonlyMap<string, readonly Predicted[]>;
  readonly objection?: string;
}

const listed = (values: readonly Predicted[]): string =>
  values.map(({ name, value }) => `${name} = ${value}`).join('\n');
/** The same value may be spelt with other spaces and quotes. */
export const plainValue = (value: string): string =>
  value
    .replace(/[\s'"]/g, '')
    .replace(/\.0\b/g, '')
    .toLowerCase();

/** The values that the model reaches on one case by hand, or what is wrong with their result. */
async function walkThrough(
  steps: readonly Message[],
  exercise: Exercise,
  { notation: { text, value, result } }: Subject,
  dialogue: Dialogue,
): Promise<Predicted[] | string> {
  const question = user(
    `Follow these steps by hand on ${exercise.name}. ${text}`,
    `Reply as {"values":[{"name":"…","value":${value.sample}}],"result":${result.sample}}.`,
  );
  const walk = await dialogue.askFor(
    [...steps, question],
    record({ values: { type: 'array', items: record({ name: TEXT, value: value.schema }) }, result: result.schema }),
  );
  if (!walk) return 'The steps could not be followed by hand.';
  const values = Array.isArray(walk.values) ? (walk.values as Partial<Predicted>[]) : [];
  return (
    exercise.objection(walk.result) ??
    values.map((one) => ({ name: String(one?.name), value: value.spell(one?.value) }))
  );
}

/** Has the model work its steps through the cases. Code compares the results, and the model reviews the values. */
async function checkOutline(
  opening: readonly Message[],
  text: string,
  subject: Subject,
  dialogue: Dialogue,
): Promise<Outline> {
  const steps = [...opening, assistant(text)];
  // Values that were objected to would mislead the repair, so only the prose goes on.
  const objected = (objection: string): Outline => ({ text, walks: new Map(), objection });
  const walks = new Map<string, Predicted[]>();
  for (const exercise of subject.exercises.slice(0, MOST_WALKS)) {
    if (dialogue.roundsLeft <= RESERVED_ROUNDS) break;
    const walk = await walkThrough(steps, exercise, subject, dialogue);
    if (typeof walk === 'string') return objected(walk);
    walks.set(exercise.name, walk);
  }
  if (walks.size === 0 || dialogue.roundsLeft <= RESERVED_ROUNDS) return { text, walks };
  const question = user(
    ...[...walks].map(([name, values]) => `On ${name}:\n${listed(values)}`),
    'Is each of these values right for the steps and the task? Reply as {"objection":"…","correct":true or false}. The objection is empty, or says which value is wrong and why.',
  );
  const review = await dialogue.askFor([...steps, question], REVIEW);
  return review?.correct === false ? objected(`A reviewer objects: ${String(review.objection)}`) : { text, walks };
}

/** Phase 1: a plan in prose. */
function outline(subject: Subject, dialogue: Dialogue): Promise<Outline> {
  const opening = [
    ...subject.preamble,
    user(
      subject.statement,
      ...subject.exercises.slice(0, MOST_WALKS).map(({ text }) => text),
      'Write how to solve this as a few short numbered steps in words. No code and no JSON yet.',
    ),
  ];
  return converse(dialogue, {
    opening,
    mayBeCut: true,
    mostReplies: MOST_OUTLINES,
    attempt: (text) => checkOutline(opening, text, subject, dialogue),
    tell: ({ objection }) =>
      objection && dialogue.roundsLeft > RESERVED_ROUNDS + 1
        ? [user(objection, 'Write the steps again, corrected.')]
        : undefined,
  });
}

/** The first predicted value that the real run never had under that name. */
export function firstDeparture(predicted: readonly Predicted[], trace: readonly Predicted[]): string | undefined {
  for (const { name, value } of predicted) {
    const real = trace.filter((one) => one.name === name);
    if (real.length > 0 && !real.some((one) => plainValue(one.value) === plainValue(value))) {
      return `The run first departs from the steps at ${name}: it should be ${value}, and is ${real.at(-1)!.value}.`;
    }
  }
  return undefined;
}

/** Both phases. Returns once a candidate passes the visible cases, and throws Stop otherwise. */
export async function planAndRepair(subject: Subject, dialogue: Dialogue): Promise<void> {
  const { text, walks } = await outline(subject, dialogue);
  const worked = [...walks].map(([name, values]) => `Worked through on ${name}:\n${listed(values)}`);
  const history: string[] = [];
  await converse(dialogue, {
    opening: [...subject.preamble, user(subject.statement, `Steps:\n${text}`, ...worked, subject.request)],
    schema: subject.schema,
    forgets: true,
    identify: (reply) => subject.identify(reply),
    attempt: (reply) => subject.attempt(reply),
    async tell({ failure, trace }, conversation) {
      if (!failure) return undefined;
      const evidence = [
        failure.text,
        trace.length > 0 && `The real run:\n${listed(trace)}`,
        firstDeparture(walks.get(failure.exercise) ?? [], trace),
        history.length > 0 && `Earlier attempts failed so:\n${history.join('\n')}`,
      ];
      history.push(`- ${failure.text.slice(0, 300)}`);
      if (dialogue.roundsLeft <= 1) return [user(...evidence, `Correct it. ${subject.request}`)];
      const question = user(...evidence, 'In two or three sentences, say what this does wrong and what must change.');
      const explanation = await dialogue.ask([...conversation, question], { mayBeCut: true });
      return [question, assistant(explanation), user(`Now correct it. ${subject.request}`)];
    },
  });
}
