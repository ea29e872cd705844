import fc from 'fast-check';

// A fixed seed makes a failing property fail again on the next run.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
