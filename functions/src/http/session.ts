import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { DecodedIdToken } from 'firebase-admin/auth';
import { API_SESSION_HOURS, HOUR_MS } from '@core/limits';
import { AppError } from '../platform/errors';
import { auth } from '../platform/firebase';
import { idTokenFor } from '../platform/identity-toolkit';
import { settings } from '../platform/settings';

/** Hosting passes no other cookie on to a function. */
const COOKIE = '__session';
const SESSION_MS = API_SESSION_HOURS * HOUR_MS;

function cookieOptions(): CookieOptions {
  return {
    httpOnly: true,
    sameSite: 'lax',
    path: '/',
    secure: settings().APP_URL.startsWith('https:'),
  };
}

export async function startSession(response: Response, customToken: string): Promise<void> {
  const idToken = await idTokenFor(customToken);
  const cookie = await auth.createSessionCookie(idToken, { expiresIn: SESSION_MS });
  response.cookie(COOKIE, cookie, { ...cookieOptions(), maxAge: SESSION_MS });
}

export function endSession(response: Response): void {
  response.clearCookie(COOKIE, cookieOptions());
}

function bearerToken(request: Request): string | undefined {
  return /^Bearer (.+)$/i.exec(request.get('authorization') ?? '')?.[1];
}

/** Undefined for a caller whose token or cookie is missing, expired or not ours. */
export async function verifiedToken(request: Request): Promise<DecodedIdToken | undefined> {
  const bearer = bearerToken(request);
  const cookie = parseCookie(request.get('cookie') ?? '')[COOKIE];
  try {
    if (bearer) return await auth.verifyIdToken(bearer);
    return cookie ? await auth.verifySessionCookie(cookie) : undefined;
  } catch {
    return undefined;
  }
}

function isOwnOrigin(request: Request, origin: string): boolean {
  const host = request.get('x-forwarded-host') ?? request.get('host');
  return origin === settings().APP_URL || (URL.canParse(origin) && new URL(origin).host === host);
}

/** A browser attaches the cookie by itself, so another site's page must not be able to write. */
export function refuseCrossOriginWrite(request: Request): void {
  if (request.method === 'GET' || request.method === 'HEAD' || bearerToken(request)) return;
  const origin = request.get('origin');
  const foreign = origin
    ? !isOwnOrigin(request, origin)
    : ['cross-site', 'same-site'].includes(request.get('sec-fetch-site') ?? '');
  if (foreign) {
    throw new AppError(403, 'CROSS_ORIGIN', 'A write from another origin needs a Bearer token.');
  }
}
