import type { DocumentReference, DocumentSnapshot } from 'firebase-admin/firestore';
import type { Contracts, OperationName, Output, ValidInput } from '@core/api/operations';
import type { UserRecord } from '@core/accounts/user';

export interface Member {
  uid: string;
  user: UserRecord;
  /** The record that the operation's `FirstRead` named, if any. */
  firstRead?: DocumentSnapshot;
}

/**
 * Names a record that an operation begins by reading. It is fetched together with the caller's own,
 * which saves a round trip. The input has not been validated yet.
 */
export type FirstRead = (uid: string, input: unknown) => DocumentReference | undefined;

interface Call {
  /** The one reading of the clock for this call. */
  nowMs: number;
  ip: string;
}

export type MemberContext = Call & Member;
export type VisitorContext = Call & (Member | { uid: null; user: null });

/** The function behind a contract. Its input is valid, and its caller is one the contract admits. */
export type Operation<Name extends OperationName> = (
  input: ValidInput<Name>,
  context: Contracts[Name]['access'] extends 'member' ? MemberContext : VisitorContext,
) => Promise<Output<Name>>;

export type OperationsFor<Group> = { [Name in keyof Group & OperationName]: Operation<Name> };
