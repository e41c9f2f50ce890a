import { type DryRun, dryRunOf, type Effect, type Effects, type Operation, type PartOf } from '@taotao/admin-api';
import { call, isRetry, read } from '../api/api.ts';
import { isRefusal } from '../api/api-error.ts';
import { refreshQueries } from '../api/query-client.ts';
import type { Given, Input } from '../api/send-request.ts';
import { translate } from '../i18n/messages.ts';
import { type Question, useConfirm } from '../page/use-confirm.ts';
import { type Done, useSave } from '../saving/use-save.ts';
import { EFFECT_KINDS, type EffectKind, EffectList } from './effect-list.tsx';
import { messages } from './messages.ts';

interface Check<Data = never> {
  /** The effects that are the plain purpose of the button, and need no question. A warning never is. */
  purpose?: EffectKind | ((effect: Effect) => boolean);
  /** Asked whatever the effects are, with them below it. */
  question?: Question;
  /** Replaces “Saved and live”. */
  done?: Done<Data>;
}

/**
 * Saves, after asking the operator if its dry run shows that shoppers would see more than the button says. Gives
 * undefined if they decline, and rejects if admin refuses.
 *
 * @example await checkedSave(contentApi.setStatus, { body }, { purpose: 'appearing' })
 */
type CheckedSave = <Op extends Operation>(
  operation: Op,
  input: Input<Op>,
  check?: Check<PartOf<Op, 'data'>>,
) => Promise<{ data: PartOf<Op, 'data'> } | undefined>;

async function effectsOf<Op extends Operation>(operation: Op, input: Input<Op>): Promise<Effects | undefined> {
  try {
    return (await read(dryRunOf(operation), ...([input] as unknown as Given<DryRun<Op>>))) as Effects;
  } catch (error) {
    // What stands in the way may be the first try. Only the write itself, with that try's key, can tell.
    if (isRefusal(error) && isRetry(operation, ...([input] as Given<Op>))) return undefined;
    void refreshQueries();
    throw error;
  }
}

function questionAbout(effects: Effects, purpose: Check['purpose']): Question | undefined {
  const t = translate(messages);
  const surprises = EFFECT_KINDS.some((kind) =>
    effects[kind].rows.some((effect) => (typeof purpose === 'function' ? !purpose(effect) : purpose !== kind)),
  );
  const title =
    (surprises && t.question) ||
    (effects.emptySlots.length > 0 && t.emptyQuestion) ||
    (Boolean(effects.priceWarnings?.length) && t.priceQuestion) ||
    (effects.strandedItems.length > 0 && t.strandedQuestion);
  return title ? { title, okText: t.goAhead, danger: true } : undefined;
}

export function useCheckedSave(): CheckedSave {
  const confirm = useConfirm();
  const { save } = useSave();

  async function agrees(effects: Effects, check: Check): Promise<boolean> {
    const question = check.question ?? questionAbout(effects, check.purpose);
    if (!question || effects.changed === 0) return true;
    const content = (
      <div className="stack">
        {question.content}
        <EffectList effects={effects} />
      </div>
    );
    return confirm({ ...question, content });
  }

  return async <Op extends Operation>(operation: Op, input: Input<Op>, check: Check<PartOf<Op, 'data'>> = {}) => {
    const given = [input] as Given<Op>;
    const effects = await effectsOf(operation, input);
    if (effects && !(await agrees(effects, check))) return undefined;
    const isIdle = effects?.changed === 0 && !isRetry(operation, ...given);
    return { data: await save(call(operation, ...given), isIdle ? translate(messages).alreadySo : check.done) };
  };
}
