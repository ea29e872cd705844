import { useNavigate } from 'react-router-dom';
import { call } from '@/lib/call';
import { editorPath } from '@/lib/exam-paths';
import type { StoredAttempt } from '@/lib/sitting/use-attempt';
import { type Action, useAction } from '@/lib/use-action';

/** Replaces an exam that failed for want of a key with a draft of its paper, open in the editor. */
export function useSetKeys(): Action<[StoredAttempt]> {
  const navigate = useNavigate();
  return useAction(async ({ id, materialId, timeLimitMinutes }: StoredAttempt) => {
    const draft = await call('generate.draftFromPaper', {
      materialId: materialId ?? '',
      timeLimit: timeLimitMinutes,
    });
    await navigate(editorPath(draft.id));
    await call('exams.cancel', { id });
  });
}
