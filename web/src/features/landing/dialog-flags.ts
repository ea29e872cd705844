const DIALOG_FLAGS = ['showLogin', 'showSignup', 'showDemo'] as const;

export type DialogFlag = (typeof DIALOG_FLAGS)[number];

/** The dialog that the landing page's address asks for. */
export function dialogFlagIn(query: URLSearchParams): DialogFlag | undefined {
  return DIALOG_FLAGS.find((name) => query.get(name) === 'true');
}
