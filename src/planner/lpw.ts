import type { Schema } from '../registry/declaration.js';
import { assistant, type Dialogue, record, user } from './dialogue.js';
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
  /** Runs a reply on the visible cases. It throws Stop for a candidate that has been tried before. */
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

/** Phase 1: a plan in prose, worked through the cases by the model, compared by code, then reviewed. */
async function outline(subject: Subject, dialogue: Dialogue): Promise<Outline> {
  const exercises = subject.exercises.slice(0, MOST_WALKS);
  const opening = [
    ...subject.preamble,
    user(
      subject.statement,
      ...exercises.map(({ text }) => text),
      'Write how to solve this as a few short numbered steps in words. No code and no JSON yet.',
    ),
  ];
  let messages = opening;
  for (let round = 1; ; round += 1) {
    const text = await dialogue.ask(messages, { mayBeCut: true });
    const walks = new Map<string, Predicted[]>();
    let objection: string | undefined;
    for (const exercise of exercises) {
      if (objection || dialogue.roundsLeft <= RESERVED_ROUNDS) break;
      const walk = await walkThrough([...opening, assistant(text)], exercise, subject, dialogue);
      if (typeof walk === 'string') objection = walk;
      else walks.set(exercise.name, walk);
    }
    if (!objection && walks.size > 0 && dialogue.roundsLeft > RESERVED_ROUNDS) {
      const worked = [...walks].map(([name, values]) => `On ${name}:\n${listed(values)}`);
      const question = user(
        ...worked,
        'Is each of these values right for the steps and the task? Reply as {"objection":"…","correct":true or false}. The objection is empty, or says which value is wrong and why.',
      );
      const review = await dialogue.askFor([...opening, assistant(text), question], REVIEW);
      if (review?.correct === false) objection = `A reviewer objects: ${String(review.objection)}`;
    }
    // Values that were objected to would mislead the repair, so only the prose goes on.
    if (!objection || round === MOST_OUTLINES || dialogue.roundsLeft <= RESERVED_ROUNDS + 1)
      return { text, walks: objection ? new Map() : walks };
    messages = [...opening, assistant(text), user(objection, 'Write the steps again, corrected.')];
  }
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
  const opening = [...subject.preamble, user(subject.statement, `Steps:\n${text}`, ...worked, subject.request)];
  const history: string[] = [];
  let reply = await dialogue.ask(opening, subject);
  for (;;) {
    const { failure, trace } = await subject.attempt(reply);
    if (!failure) return;
    const departure = firstDeparture(walks.get(failure.exercise) ?? [], trace);
    const evidence = [
      failure.text,
      trace.length > 0 && `The real run:\n${listed(trace)}`,
      departure,
      history.length > 0 && `Earlier attempts failed so:\n${history.join('\n')}`,
    ];
    history.push(`- ${failure.text.slice(0, 300)}`);
    const messages = [...opening, assistant(reply)];
    if (dialogue.roundsLeft > 1) {
      messages.push(user(...evidence, 'In two or three sentences, say what this does wrong and what must change.'));
      messages.push(
        assistant(await dialogue.ask(messages, { mayBeCut: true })),
        user(`Now correct it. ${subject.request}`),
      );
    } else messages.push(user(...evidence, `Correct it. ${subject.request}`));
    reply = await dialogue.ask(messages, subject);
  }
}
