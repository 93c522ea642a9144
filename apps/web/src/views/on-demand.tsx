import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";

/** A part of the page whose code is fetched only when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    useEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          loaded.value = NotLoaded;
        },
      );
    }, []);
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}

function NotLoaded(): ComponentChildren {
  return (
    <p class="waiting" role="alert">
      This part of Lobber could not be fetched. Check your connection, and reload the page.
    </p>
  );
}
