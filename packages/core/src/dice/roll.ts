/** One roll of a result. */
export interface Roll {
  readonly label: string;
  /** The figure that it is about. */
  readonly figure?: string;
  /** Who makes it: the thrower rolls a victim's damage. Nobody makes a placed grenade's rolls. */
  readonly by?: string;
  readonly dice: string;
  /** As read off the dice, before any add or multiplier. */
  readonly total: number;
  /** Known only when Lobber rolled. */
  readonly faces?: readonly number[];
  /** The rules read these dice one by one, so their total is not enough to make the roll again. */
  readonly each?: true;
}
