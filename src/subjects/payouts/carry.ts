import { whole, type Carry } from "../carry";

export const carry: Carry = { commands: { recordPayout: whole() } };
