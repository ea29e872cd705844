import { z } from 'zod';

/** The operator's settings, under the names of their environment variables. */
const settingsSchema = z.object({
  APP_URL: z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin),
  WEB_API_KEY: z.string(),
  DAILY_GENERATION_ALLOWANCE: z.coerce.number().int().min(0).default(50),
  STORAGE_QUOTA_MB: z.coerce.number().positive().default(500),
});

export function settings(): z.output<typeof settingsSchema> {
  const given = Object.keys(settingsSchema.shape).map((name) => [
    name,
    process.env[name] || undefined,
  ]);
  return settingsSchema.parse(Object.fromEntries(given));
}
