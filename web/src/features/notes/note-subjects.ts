import { DEFAULT_SUBJECT } from '@core/subjects';

const SCHOOL_SUBJECTS = ['biology', 'chemistry', 'physics', 'mathematics', 'history'];

export const NEW_NOTE_SUBJECTS = [...SCHOOL_SUBJECTS, 'literature', DEFAULT_SUBJECT];
export const EDITED_NOTE_SUBJECTS = [...SCHOOL_SUBJECTS, 'english', 'general'];
