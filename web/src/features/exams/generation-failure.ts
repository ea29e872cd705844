interface Failure {
  code: string;
  message: string;
}

export const NO_ANSWER_KEY = 'NO_ANSWER_KEY';

/** The title to put over the reason why an exam could not be generated. */
export function failureTitle({ code, message }: Failure): string {
  if (code === NO_ANSWER_KEY) return 'No Answer Key Found';
  if (code === 'CONTENT_ANALYSIS_FAILED') return 'Document Analysis Failed';
  if (/timeout/i.test(message)) return 'Generation Timeout';
  if (message.includes('content')) return 'Content Analysis Failed';
  if (message.includes('API') || message.includes('AI service')) return 'Service Error';
  return 'Generation Failed';
}
