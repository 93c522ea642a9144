import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stopsAtBadField } from "../../forms/typing.js";
import { weighsOnlyLive } from "../../odds/jobs.js";
import { table } from "../../state/document.js";
import { asking } from "../../state/playing.js";
import { moment } from "../../state/screen.js";
import { lastPlayed, shownMoment, showsPresent } from "../../state/shown.js";
import { isUnderWay } from "../../state/store.js";
import { Actions } from "./actions.js";
import { AskRoll } from "./ask-roll.js";
import { History } from "./history.js";
import { Needed, OddsReport } from "./odds-report.js";
import { Declarations, OrderForm } from "./order-form.js";
import { PlaySwitches } from "./play-switches.js";
import { Reactions } from "./reactions.js";
import { Outcomes, Working } from "./result-report.js";
import { SideView } from "./side-view.js";

export function ThrowPanel(): ComponentChildren {
  const panel = useRef<HTMLElement>(null);
  const isAiming = shownMoment.value === undefined;
  // What has just happened starts at the top, wherever the panel had been scrolled to.
  useLayoutEffect(() => {
    if (!isAiming || asking.value) panel.current?.scrollTo(0, 0);
  }, [shownMoment.value, asking.value]);
  return (
    <section ref={panel} class="panel" aria-label="The throw">
      {/* Hidden and not removed, so that the keyboard's place is not lost. */}
      <div hidden={asking.value !== undefined}>
        <Actions />
        <div class="report">
          {isUnderWay.value && <Tabs isAiming={isAiming} />}
          {!isAiming && <History />}
          {!isAiming && <Outcomes />}
          {/* In one place for both reports, since a choice leads from the one to the other. */}
          {showsPresent.value && <Reactions />}
          {isAiming ? (
            <>
              {weighsOnlyLive.value && <OddsReport />}
              <OrderForm />
              <Needed />
              <SideView />
              <PlaySwitches />
              <Declarations key={table.value.id} />
              {!weighsOnlyLive.value && <OddsReport />}
            </>
          ) : (
            <>
              <SideView />
              <Working />
            </>
          )}
        </div>
      </div>
      {asking.value && <AskRoll asking={asking.value} />}
    </section>
  );
}

function Tabs({ isAiming }: { isAiming: boolean }): ComponentChildren {
  const goTo = (steps: number | undefined) => (): void => {
    if (!stopsAtBadField()) moment.value = steps;
  };
  return (
    <fieldset class="switcher" aria-label="Report">
      <button type="button" aria-pressed={isAiming} onClick={goTo(undefined)}>
        Next throw
      </button>
      <button type="button" aria-pressed={!isAiming} onClick={goTo(lastPlayed.value)}>
        What happened
      </button>
    </fieldset>
  );
}
