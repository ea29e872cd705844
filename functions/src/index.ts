import { onCall, onRequest } from 'firebase-functions/https';
import { onSchedule } from 'firebase-functions/scheduler';
import { onObjectFinalized } from 'firebase-functions/storage';
import { LONG_TASK_SECONDS } from '@core/limits';
import { createApi } from './http/api';
import { callableDoor } from './http/callable';
import { receiveUpload } from './materials/receive-upload';
import { sweepAll } from './sweep';

export const study = onCall({ memory: '512MiB', timeoutSeconds: 120 }, callableDoor('study'));

export const accounts = onCall({ memory: '512MiB', timeoutSeconds: 300 }, callableDoor('accounts'));

export const generation = onCall(
  { memory: '1GiB', timeoutSeconds: LONG_TASK_SECONDS, concurrency: 4 },
  callableDoor('generation'),
);

export const api = onRequest({ memory: '1GiB', timeoutSeconds: LONG_TASK_SECONDS }, createApi());

export const readMaterial = onObjectFinalized(
  { memory: '2GiB', timeoutSeconds: LONG_TASK_SECONDS, concurrency: 1 },
  ({ data }) => receiveUpload(data, Date.now()),
);

export const sweep = onSchedule(
  { schedule: 'every 1 minutes', memory: '512MiB', timeoutSeconds: LONG_TASK_SECONDS },
  () => sweepAll(Date.now()),
);
