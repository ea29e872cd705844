import { initializeApp } from 'firebase/app';
import { settings } from '../settings';

export const app = initializeApp(settings.firebase);
