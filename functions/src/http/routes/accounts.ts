import type { Route } from '../route';

export const accountRoutes: Route[] = [
  { method: 'GET', path: '/login', summary: 'Go to the sign-in page', redirectTo: '/auth/signin' },
  { method: 'GET', path: '/logout', summary: 'Sign out', redirectTo: '/', session: 'end' },
  {
    method: 'GET',
    path: '/auth/user',
    summary: 'The signed-in user',
    operation: 'accounts.currentUser',
  },
  {
    method: 'POST',
    path: '/auth/register',
    summary: 'Create an account and sign in',
    operation: 'accounts.register',
    session: 'start',
  },
  {
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in',
    operation: 'accounts.signIn',
    session: 'start',
  },
];
