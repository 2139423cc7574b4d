// What elements are built from. JSDoc cannot declare a type that contains itself.

/** Lists are flattened. `false` and the empty values add nothing, so `test && element` works. */
export type Content = Node | string | false | null | undefined | Content[];

/** A function listens for the event in its name (`onclick`). `false` and `null` set nothing. */
export type Attributes = Record<string, string | number | boolean | null | (() => void)>;
