import type { Input } from '@core/api/operations';

export const REVIEW_TYPES = [
  { value: 'overall', label: 'Overall experience' },
  { value: 'ai-exams', label: 'AI exams' },
  { value: 'study-notes', label: 'Study notes' },
  { value: 'exam-halls', label: 'Exam halls' },
  { value: 'file-upload', label: 'File upload' },
  { value: 'user-interface', label: 'User interface' },
  { value: 'performance', label: 'Performance' },
  { value: 'customer-support', label: 'Customer support' },
];

export const RECOMMENDATIONS = [
  { value: 'definitely', label: 'Definitely' },
  { value: 'probably', label: 'Probably' },
  { value: 'maybe', label: 'Maybe' },
  { value: 'probably-not', label: 'Probably not' },
  { value: 'definitely-not', label: 'Definitely not' },
];

export const MAX_RATING = 5;

export const EMPTY_REVIEW = {
  subject: '',
  reviewType: 'overall',
  /** 0 until one is chosen. */
  rating: 0,
  experience: '',
  suggestions: '',
  wouldRecommend: '',
};

export function ratingLabel(rating: number): string {
  return ['No rating yet', 'Needs improvement', 'Fair', 'Good'][rating] ?? 'Excellent';
}

/** A review travels as a contact message. */
export function reviewMessage(
  review: typeof EMPTY_REVIEW & { name: string; email: string },
): Input<'support.contact'> {
  const { name, email, subject, reviewType, rating, experience, suggestions, wouldRecommend } =
    review;
  return {
    name,
    email,
    category: 'review',
    subject: subject.trim() || `${rating}-star review: ${reviewType}`,
    message: [
      `Review type: ${reviewType}`,
      `Rating: ${rating}/${MAX_RATING}`,
      `Experience:\n${experience.trim()}`,
      `Suggestions:\n${suggestions.trim() || 'none provided'}`,
      `Would recommend: ${wouldRecommend || 'not specified'}`,
    ].join('\n\n'),
  };
}
