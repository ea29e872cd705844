import { Stack } from '@chakra-ui/react';
import { type ReactElement, useEffect } from 'react';
import type { StoredAttempt } from '@/lib/sitting/use-attempt';
import { useCall } from '@/lib/use-call';
import { ExamNotesButton } from '@/ui/notes/exam-notes-button';
import { QuestionReview } from '@/ui/results/question-review';
import { Recommendations } from '@/ui/results/recommendations';
import { ResultActions } from '@/ui/results/result-actions';
import { ResultSummary } from '@/ui/results/result-summary';
import { ListSkeleton, Loaded } from '@/ui/states';

export function ReleasedResult({ attempt }: { attempt: StoredAttempt }): ReactElement {
  const listened = useCall('exams.result', { id: attempt.id });
  const { retry } = listened;
  const { learningStale, result: grade } = attempt;
  // A regrade shows in the attempt, and the corrected key then has to be fetched. As a
  // clean-up, this runs on each change and not on mounting.
  useEffect(() => retry, [retry, learningStale, grade?.correctAnswers, grade?.totalQuestions]);

  return (
    <Loaded from={listened} skeleton={<ListSkeleton height="48" />}>
      {(result) => (
        <Stack gap="4">
          <ResultSummary result={result}>
            <ResultActions result={result}>
              <ExamNotesButton examId={attempt.id} />
            </ResultActions>
          </ResultSummary>
          <Recommendations result={result} />
          <QuestionReview result={result} onChange={listened.setData} />
        </Stack>
      )}
    </Loaded>
  );
}
