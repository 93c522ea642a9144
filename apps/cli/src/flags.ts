/** The flags as they were typed. Each command takes only some of them. */
export interface Flags {
  readonly help?: boolean;
  readonly ruleset?: readonly string[];
  readonly all?: boolean;
  readonly from?: string;
  readonly plugin?: readonly string[];
  readonly set?: readonly string[];
  readonly by?: string;
  readonly at?: string;
  readonly grenade?: string;
  readonly range?: string;
  readonly targets?: string;
  readonly thrower?: readonly string[];
  readonly target?: readonly string[];
  readonly with?: readonly string[];
  readonly seed?: string;
  readonly dice?: string;
  readonly trials?: string;
  readonly friendlyWeight?: string;
  readonly bestAim?: boolean;
  readonly vary?: readonly string[];
  readonly goal?: string;
  readonly csv?: boolean;
  readonly save?: string;
  readonly askFor?: readonly string[];
  readonly wait?: string;
  readonly noWait?: boolean;
  readonly brief?: boolean;
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly svg?: string;
  readonly cell?: string;
  readonly openPortals?: string;
  readonly level?: string;
  readonly port?: string;
  readonly noOpen?: boolean;
  readonly export?: string;
}
