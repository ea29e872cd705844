import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const authRoutes: FeatureRoutes = {
  visitor: [
    page('/auth/signin', async () => (await import('./sign-in-page')).SignInPage),
    page('/auth/signup', async () => (await import('./sign-up-page')).SignUpPage),
    page(
      '/auth/forgot-password',
      async () => (await import('./forgot-password-page')).ForgotPasswordPage,
    ),
    page(
      '/auth/complete-account/:email',
      async () => (await import('./complete-account-page')).CompleteAccountPage,
    ),
  ],
  public: [
    page('/verify-email', async () => (await import('./verify-email-page')).VerifyEmailPage),
  ],
};
