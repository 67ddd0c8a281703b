import { describe, expect, it, vi } from 'vitest';
import { Draft } from './drafts.ts';

describe('a draft', () => {
  it('makes one edit of an Enter and the blur after it', async () => {
    const [draft, set] = [new Draft(), vi.fn(async () => true)];
    draft.type('Oakham');
    await Promise.all([draft.save('Ashby', set), draft.save('Ashby', set)]);
    expect(set.mock.calls).toEqual([['Oakham']]);
    expect(draft.text.value).toBeUndefined();
  });

  it('makes no edit, and so no pin, when the text ends as it began', async () => {
    const [draft, set] = [new Draft(), vi.fn()];
    draft.type('Ashby');
    await draft.save('Ashby', set);
    expect(set).not.toHaveBeenCalled();
  });

  it('keeps what was refused, and does not offer it again at each blur', async () => {
    const [draft, set] = [new Draft(), vi.fn(async () => false)];
    draft.type('many');
    await draft.save('12', set);
    await draft.save('12', set);
    expect([draft.text.value, draft.refused.value, set.mock.calls.length]).toEqual(['many', true, 1]);
  });

  it('keeps what is typed while an edit is under way', async () => {
    const draft = new Draft();
    draft.type('Oak');
    const saving = draft.save('Ashby', async () => true);
    draft.type('Oakham');
    await saving;
    expect(draft.text.value).toBe('Oakham');
  });
});
