import { z } from 'zod';
import { OPERATOR_DEFAULTS } from '@core/operator';

/** The operator's settings, under the names of their environment variables. */
const settingsSchema = z.object({
  APP_URL: z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin),
  WEB_API_KEY: z.string(),
  DAILY_GENERATION_ALLOWANCE: z.coerce
    .number()
    .int()
    .min(0)
    .default(OPERATOR_DEFAULTS.dailyGenerations),
  STORAGE_QUOTA_MB: z.coerce.number().positive().default(OPERATOR_DEFAULTS.storageQuotaMb),
  SUPPORT_EMAIL: z.string().default(OPERATOR_DEFAULTS.supportEmail),
  MAIL_FROM: z.string().optional(),
  // Secrets, which only the functions that send mail are given.
  SMTP_URL: z.string().optional(),
  ACCOUNT_SECRET: z.string().optional(),
});

export function settings(): z.output<typeof settingsSchema> {
  const given = Object.keys(settingsSchema.shape).map((name) => [
    name,
    process.env[name] || undefined,
  ]);
  return settingsSchema.parse(Object.fromEntries(given));
}
