import { deviceStorage } from './device-storage';
import { createStore } from './store';

type ColorMode = 'light' | 'dark';

export const COLOR_MODE_KEY = 'colorMode';
export const colorMode = createStore<ColorMode>('light');

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemMode = (): ColorMode => (systemIsDark.matches ? 'dark' : 'light');

function apply(mode = deviceStorage.read<ColorMode>(COLOR_MODE_KEY) ?? systemMode()): void {
  document.documentElement.classList.toggle('dark', mode === 'dark');
  document.documentElement.style.colorScheme = mode;
  colorMode.set(mode);
}

export function followColorMode(): void {
  apply();
  systemIsDark.addEventListener('change', () => apply());
}

/** Switching back to the system's own mode follows the system again. */
export function toggleColorMode(): void {
  const next = colorMode.get() === 'dark' ? 'light' : 'dark';
  if (next === systemMode()) deviceStorage.remove(COLOR_MODE_KEY);
  else deviceStorage.write(COLOR_MODE_KEY, next);
  apply(next);
}
