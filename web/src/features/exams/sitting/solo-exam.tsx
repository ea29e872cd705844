import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ShownQuestion } from '@core/question';
import { resultsPath, SETUP_PATH } from '@/lib/exam-paths';
import { plural } from '@/lib/format';
import { useAnswerSheet } from '@/lib/sitting/use-answer-sheet';
import type { StoredAttempt } from '@/lib/sitting/use-attempt';
import { useSubmission } from '@/lib/sitting/use-submission';
import { toast } from '@/lib/toast';
import { ExamScreen } from '@/ui/sitting/exam-screen';
import { useActiveTime } from './use-active-time';

interface SoloExamProps {
  attempt: StoredAttempt;
  questions: ShownQuestion[];
  fromCache: boolean;
  hasPendingWrites: boolean;
}

export function SoloExam({
  attempt,
  questions,
  fromCache,
  hasPendingWrites,
}: SoloExamProps): ReactElement {
  const navigate = useNavigate();
  const submission = useSubmission(attempt.id, ({ lateAnswers }) => {
    if (lateAnswers > 0)
      toast.info(
        'This exam was already submitted',
        `${plural(lateAnswers, 'later answer')} did not count.`,
      );
    void navigate(resultsPath(attempt.id), { replace: true });
  });
  const timeElapsed = useActiveTime(attempt, submission.status === 'idle');
  const sheet = useAnswerSheet(attempt, hasPendingWrites, timeElapsed);
  return (
    <ExamScreen
      {...{ attempt, questions, sheet, submission, fromCache }}
      secondsLeft={attempt.timeLimitMinutes * 60 - timeElapsed}
      onSubmit={() => submission.submit({ sheet: sheet.latestAnswers(), timeElapsed })}
      exitTo={SETUP_PATH}
    />
  );
}
