// Assignability is too lenient for a promise: it misses a removed optional field or argument, and
// the narrowed argument of a method. So this walks the two types side by side.
import ts from 'typescript';

/** Whether programs write values of a type, or read them. */
export type Use = 'write' | 'read';

/** One place in the API, as it was released and as it is now. */
export interface Comparison {
  readonly path: string;
  readonly use: Use;
  readonly released: ts.Type;
  readonly current: ts.Type;
}

const opposite = { write: 'read', read: 'write' } as const;

const membersOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

function isOptional({ flags, valueDeclaration }: ts.Symbol): boolean {
  if (valueDeclaration && ts.isParameter(valueDeclaration)) {
    return Boolean(valueDeclaration.questionToken ?? valueDeclaration.dotDotDotToken);
  }
  return Boolean(flags & ts.SymbolFlags.Optional);
}

/** Such as the fields of `HTMLElement`, which lead through `this` to the whole of the DOM. */
function isInheritedAlike(released: ts.Symbol, current: ts.Symbol): boolean {
  const owner = released.valueDeclaration?.parent;
  const isPlain = !!owner && ts.isInterfaceDeclaration(owner) && !owner.typeParameters;
  return isPlain && released.valueDeclaration === current.valueDeclaration;
}

/** What is wrong with the closest of several attempts to match: nothing, if one of them fits. */
function closest(attempts: string[][]): string[] | undefined {
  return attempts.toSorted((one, other) => one.length - other.length)[0];
}

/** Gives a sentence for each way in which a program written for `released` fails with `current`. */
export function compareTypes(checker: ts.TypeChecker, comparison: Comparison): string[] {
  const underWay: Comparison[] = [];

  function hasMembers(type: ts.Type): boolean {
    const isObject = type.isIntersection() || Boolean(type.flags & ts.TypeFlags.Object);
    return isObject && !checker.isArrayLikeType(type);
  }

  function compare(place: Comparison): string[] {
    const { use, released, current } = place;
    const isCycle = underWay.some(
      (outer) => outer.released === released && outer.current === current && outer.use === use,
    );
    const isUnusedResult = use === 'read' && released === checker.getVoidType();
    const areGeneric = released.isTypeParameter() && current.isTypeParameter();
    if (released === current || isCycle || isUnusedResult || areGeneric) return [];

    underWay.push(place);
    const bothHaveMembers = hasMembers(released) && hasMembers(current);
    const breaks = bothHaveMembers ? compareObjects(place) : compareUnions(place);
    underWay.pop();
    return breaks;
  }

  /** All that could be written must still be taken, and all that is given must have been known. */
  function compareUnions({ path, use, released, current }: Comparison): string[] {
    const isWritten = use === 'write';
    const source = isWritten ? released : current;
    const target = isWritten ? current : released;
    return membersOf(source).flatMap((member) => {
      const candidates = hasMembers(member) ? membersOf(target).filter(hasMembers) : [];
      const attempts = candidates.map((candidate) =>
        isWritten
          ? compare({ path, use, released: member, current: candidate })
          : compare({ path, use, released: candidate, current: member }),
      );
      const breaks = closest(attempts);
      if (breaks) return breaks;
      if (checker.isTypeAssignableTo(member, target)) return [];
      const change = isWritten ? 'no longer takes' : 'may now be';
      return `${path} ${change} ${checker.typeToString(member)}`;
    });
  }

  function compareObjects(place: Comparison): string[] {
    const { path, use, released, current } = place;
    const names = [...released.getProperties(), ...current.getProperties()].map(({ name }) => name);
    const inFields = [...new Set(names)].flatMap((name) =>
      compareSlots(`${path}.${name}`, use, released.getProperty(name), current.getProperty(name)),
    );
    const inCalls = [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) => {
      const overloads = checker.getSignaturesOfType(current, kind);
      return checker.getSignaturesOfType(released, kind).flatMap((signature) => {
        const attempts = overloads.map((overload) => compareCalls(place, signature, overload));
        return closest(attempts) ?? `${path} can no longer be called`;
      });
    });
    return [...inFields, ...inCalls];
  }

  function compareCalls(
    { path, use }: Comparison,
    released: ts.Signature,
    current: ts.Signature,
  ): string[] {
    const added = current.parameters.slice(released.parameters.length);
    const inArguments = [...released.parameters, ...added].flatMap(({ name }, index) =>
      compareSlots(
        `${path}(${name})`,
        opposite[use],
        released.parameters[index],
        current.parameters[index],
      ),
    );
    const inResult = compare({
      path: `${path}()`,
      use,
      released: released.getReturnType(),
      current: current.getReturnType(),
    });
    return [...inArguments, ...inResult];
  }

  /** A slot is a field or an argument. */
  function compareSlots(
    path: string,
    use: Use,
    released?: ts.Symbol,
    current?: ts.Symbol,
  ): string[] {
    if (!current) return [`${path} is gone`];
    const couldBeLeftOut = !released || isOptional(released);
    if (use === 'write' && couldBeLeftOut && !isOptional(current)) {
      return [`${path} is now required`];
    }
    if (!released || isInheritedAlike(released, current)) return [];
    return compare({
      path,
      use,
      released: checker.getTypeOfSymbol(released),
      current: checker.getTypeOfSymbol(current),
    });
  }

  return compare(comparison);
}
