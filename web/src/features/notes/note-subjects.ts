import { DEFAULT_SUBJECT, subjectLabel } from '@core/subjects';

const SCHOOL_SUBJECTS = ['biology', 'chemistry', 'physics', 'mathematics', 'history'];

export const NEW_NOTE_SUBJECTS = [...SCHOOL_SUBJECTS, 'literature', DEFAULT_SUBJECT];
export const EDITED_NOTE_SUBJECTS = [...SCHOOL_SUBJECTS, 'english', 'general'];

/** The usual subjects, then any others that this user studies. */
export function subjectChoices(usual: string[], own: string[]): { value: string; label: string }[] {
  return [...new Set([...usual, ...own])].filter(Boolean).map((value) => ({
    value,
    label: value === DEFAULT_SUBJECT ? 'Other' : subjectLabel(value),
  }));
}
