import {
  connectFirestoreEmulator,
  disableNetwork,
  enableNetwork,
  initializeFirestore,
  persistentLocalCache,
  persistentMultipleTabManager,
} from 'firebase/firestore';
import { settings } from '../settings';
import { app } from './app';
import './auth';

// The persistent cache also holds the queue that carries answers through a reload.
export const firestore = initializeFirestore(app, {
  localCache: persistentLocalCache({ tabManager: persistentMultipleTabManager() }),
});

if (settings.emulators) {
  connectFirestoreEmulator(firestore, settings.emulators.host, settings.emulators.firestore);
}

// Left alone, the SDK sits out its back-off before it sends what it has queued.
window.addEventListener('online', () => {
  void Promise.all([disableNetwork(firestore), enableNetwork(firestore)]);
});
