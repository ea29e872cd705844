import type { Route } from '../route';

export const supportRoutes: Route[] = [
  {
    method: 'POST',
    path: '/contact/submit',
    summary: 'Send a message or a review to the operator',
    operation: 'support.contact',
  },
  {
    method: 'POST',
    path: '/support/report',
    summary: 'Report an issue, with attachments',
    operation: 'support.report',
    fileField: 'attachments',
  },
];
