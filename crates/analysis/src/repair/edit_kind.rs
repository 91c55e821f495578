//! The kinds of edit that the operators propose.

macro_rules! define_edit_kinds {
    ($($variant:ident => $id:literal,)*) => {
        /// The mistake that an edit fixes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum EditKind {
            $($variant,)*
        }

        impl EditKind {
            /// The cause ID under which a repair of this kind is reported and stored.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }
        }
    };
}

define_edit_kinds! {
    BytesInsteadOfChars => "bytes-for-chars",
    CopyOrOriginal => "copy-or-original",
    EagerSkip => "eager-skip",
    EmptyAnswer => "empty-answer",
    ExclusiveBranches => "either-or",
    FixedLimit => "fixed-cap",
    GlobalNotReset => "global-not-reset",
    GrowingBound => "growing-bound",
    IfInsteadOfWhile => "once-for-many",
    IgnoredResult => "result-ignored",
    IncompleteKey => "short-key",
    IndexOrItem => "place-or-item",
    InvertedCondition => "test-inverted",
    InvertedFlag => "flag-inverted",
    MismatchedUndo => "undo-mismatched",
    MisplacedStatement => "misplaced",
    MissingAdapter => "missing-filter",
    MissingBaseCase => "missing-stop",
    MissingCheck => "missing-check",
    MissingChoiceOrder => "missing-order",
    MissingDuplicateSkip => "missing-skip",
    MissingExit => "missing-exit",
    MissingGuard => "missing-guard",
    MissingMark => "choice-missing",
    MissingSort => "missing-sort",
    MissingStatement => "missing-step",
    MissingSubslice => "whole-for-rest",
    MissingTerm => "missing-term",
    MissingUndo => "undo-missing",
    NarrowType => "narrow-type",
    NeedlessCondition => "needless-condition",
    NeedlessStatement => "needless-statement",
    NeedlessSubexpression => "needless-part",
    OffByOne => "off-by-one",
    OverbroadUndo => "undo-too-wide",
    OverwrittenValue => "overwritten",
    PartialUpdate => "half-made",
    StraySeparator => "stray-separator",
    SwappedValues => "crossed-values",
    UncalledFunction => "uncalled-function",
    Underflow => "underflow",
    UnscaledBlockIndex => "block-start",
    UnwrittenMemo => "unwritten-memo",
    WrongDirections => "wrong-steps",
    WrongExit => "wrong-exit",
    WrongExpression => "wrong-expression",
    WrongGrouping => "wrong-grouping",
    WrongLiteral => "wrong-constant",
    WrongMethod => "wrong-method",
    WrongOperator => "wrong-operator",
    WrongOrder => "wrong-order",
    WrongRangeEnd => "range-end",
    WrongSign => "sign",
    WrongVariable => "wrong-variable",
}
