import { randomUUID } from 'node:crypto';
import { initializeApp } from 'firebase/app';
import { connectAuthEmulator, initializeAuth, signInWithCustomToken } from 'firebase/auth';
import {
  collection,
  connectFirestoreEmulator,
  doc,
  type DocumentData,
  type DocumentSnapshot,
  type Firestore,
  getFirestore,
  onSnapshot,
  setLogLevel,
  type Unsubscribe,
} from 'firebase/firestore';
import {
  connectFunctionsEmulator,
  type Functions,
  getFunctions,
  httpsCallable,
  httpsCallableFromURL,
} from 'firebase/functions';
import type { Input, OperationName, Output } from '@core/api/operations';
import { callableFor } from '@core/callables';
import { FORMAT_VERSION } from '@core/format-version';
import { activeAt } from '@core/accounts/user';
import { auth as adminAuth } from '../../functions/src/platform/firebase';
import { MEMBER_CLAIMS, userRef } from '../../functions/src/platform/members';
import { FIREBASE_WEB_CONFIG, REGION } from '../suite/project';

// Each dropped connection would otherwise be logged.
setLogLevel('silent');

function addressIn(variable: string): [host: string, port: number] {
  const { hostname, port } = new URL(`http://${process.env[variable]}`);
  return [hostname, Number(port)];
}

/** The machine's monotonic clock, which all of the benchmark's processes share. */
export const sharedClockMs = (): number => Number(process.hrtime.bigint() / 1000n) / 1000;

async function seedMember(uid: string, name: string): Promise<void> {
  const nowMs = Date.now();
  await userRef(uid).set({
    formatVersion: FORMAT_VERSION,
    firstName: name,
    lastName: 'Bench',
    email: `${uid}@example.test`,
    emailVerified: true,
    needsPassword: false,
    profileImageUrl: null,
    createdAtMs: nowMs,
    signInsValidFromSeconds: 0,
    ...activeAt(nowMs),
  });
}

/** One person's web SDK, with a sign-in and a connection of its own. */
export class Device {
  /** Documents that its listeners have been given. */
  delivered = 0;

  private constructor(
    readonly uid: string,
    readonly firestore: Firestore,
    readonly functions: Functions,
  ) {}

  static async newMember(name: string): Promise<Device> {
    const uid = randomUUID();
    await seedMember(uid, name);
    return Device.signedInAs(uid);
  }

  static async signedInAs(uid: string): Promise<Device> {
    const app = initializeApp(FIREBASE_WEB_CONFIG, uid);
    const auth = initializeAuth(app);
    const authUrl = `http://${process.env.FIREBASE_AUTH_EMULATOR_HOST}`;
    connectAuthEmulator(auth, authUrl, { disableWarnings: true });
    await signInWithCustomToken(auth, await adminAuth.createCustomToken(uid, MEMBER_CLAIMS));
    const device = new Device(uid, getFirestore(app), getFunctions(app, REGION));
    connectFirestoreEmulator(device.firestore, ...addressIn('FIRESTORE_EMULATOR_HOST'));
    connectFunctionsEmulator(device.functions, ...addressIn('FUNCTIONS_EMULATOR_HOST'));
    return device;
  }

  /** The call goes to the Functions emulator, unless `url` names another server. */
  async call<Name extends OperationName>(
    name: Name,
    input: Input<Name>,
    url?: string,
  ): Promise<Output<Name>> {
    const options = { timeout: 300_000 };
    const callable = url
      ? httpsCallableFromURL(this.functions, url, options)
      : httpsCallable(this.functions, callableFor(name), options);
    return (await callable({ operation: name, input })).data as Output<Name>;
  }

  /** Its own unconfirmed writes are neither passed on nor counted. */
  watch<T>(path: string, onData: (data: T) => void = () => undefined): Unsubscribe {
    const options = { includeMetadataChanges: true };
    return onSnapshot(doc(this.firestore, path), options, (record: DocumentSnapshot) => {
      if (record.metadata.hasPendingWrites || record.metadata.fromCache) return;
      this.delivered += 1;
      if (record.exists()) onData(record.data() as T);
    });
  }

  watchAll(
    path: string,
    onChange: (id: string, data: DocumentData) => void = () => undefined,
    { counted = true } = {},
  ): Unsubscribe {
    return onSnapshot(collection(this.firestore, path), (snapshot) => {
      for (const { doc: record } of snapshot.docChanges()) {
        this.delivered += Number(counted);
        onChange(record.id, record.data());
      }
    });
  }

  /** Keeps listening, and resolves with the first data that passes `test`. */
  until<T>(path: string, test: (data: T) => boolean = () => true): Promise<T> {
    return new Promise((resolve) => this.watch<T>(path, (data) => test(data) && resolve(data)));
  }
}
