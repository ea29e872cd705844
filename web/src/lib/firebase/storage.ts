import { connectStorageEmulator, getStorage } from 'firebase/storage';
import { SECOND_MS } from '@core/limits';
import { settings } from '../settings';
import { app } from './app';
import './auth';

export const storage = getStorage(app);

// The default is two minutes, which is too long to wait for a look-up.
storage.maxOperationRetryTime = 5 * SECOND_MS;

if (settings.emulators) {
  connectStorageEmulator(storage, settings.emulators.host, settings.emulators.storage);
}
