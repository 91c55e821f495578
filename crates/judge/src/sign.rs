//! The *signs* of wrong answers and the *traits* of inputs that the judge defines.
//!
//! The judge's heuristics use [`Sign`] and [`InputTrait`], so the compiler rejects one in place of
//! the other. A kata's rules may define more of either, and so use names: each variant has a `&str`
//! constant here, and a kata declares its own constants beside them.

/// A sign: a [`Sign`], or the name of one that a kata or a domain defines.
pub trait AsSign {
    /// The name, as [`Symptom::signs`](crate::Symptom::signs) stores it.
    fn sign_name(&self) -> &str;
}

/// An input trait: an [`InputTrait`], or the name of one that a kata defines.
pub trait AsInputTrait {
    /// The name, as [`Kata::traits`](crate::Kata::traits) returns it.
    fn trait_name(&self) -> &str;
}

impl AsSign for Sign {
    fn sign_name(&self) -> &str {
        self.name()
    }
}

impl<T: AsRef<str> + ?Sized> AsSign for &T {
    fn sign_name(&self) -> &str {
        T::as_ref(self)
    }
}

impl AsInputTrait for InputTrait {
    fn trait_name(&self) -> &str {
        self.name()
    }
}

impl<T: AsRef<str> + ?Sized> AsInputTrait for &T {
    fn trait_name(&self) -> &str {
        T::as_ref(self)
    }
}

/// Defines an enum, its `name` method, and a `&str` constant for each variant.
macro_rules! named_enum {
    (
        #[$enum_doc:meta]
        $enum:ident { $(#[$doc:meta] $variant:ident: $constant:ident = $name:literal,)+ }
    ) => {
        #[$enum_doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $enum {
            $(#[$doc] $variant,)+
        }

        impl $enum {
            /// The name by which a kata's rules refer to this variant.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $constant,)+
                }
            }
        }

        $(#[$doc] pub const $constant: &str = $name;)+
    };
}

named_enum! {
    /// A fact about a failed call or a wrong answer.
    Sign {
        // Calls that returned no answer.

        /// The call panicked. One of the next eight signs gives the kind of panic.
        Panic: PANIC = "panic",
        /// An unsigned subtraction underflowed.
        Underflow: UNDERFLOW = "underflow",
        /// An arithmetic operation overflowed.
        Overflow: OVERFLOW = "overflow",
        /// A string was sliced inside a char.
        CharBoundary: CHAR_BOUNDARY = "char-boundary",
        /// An index or a range was out of bounds.
        OutOfBounds: OUT_OF_BOUNDS = "out-of-bounds",
        /// `unwrap` was called on a `None` or an `Err`.
        Unwrap: UNWRAP = "unwrap",
        /// A divisor was zero.
        DivideByZero: DIVIDE_BY_ZERO = "divide-by-zero",
        /// The call reached a `todo!()`.
        Unfinished: UNFINISHED = "unfinished",
        /// The call panicked for any other reason.
        OtherPanic: OTHER_PANIC = "other-panic",
        /// The call exceeded its time, memory or stack limit.
        Runaway: RUNAWAY = "runaway",
        /// The call exceeded its time limit.
        Timeout: TIMEOUT = "timeout",
        /// The call exceeded its memory limit.
        OutOfMemory: OUT_OF_MEMORY = "out-of-memory",
        /// The call overflowed its stack.
        StackOverflow: STACK_OVERFLOW = "stack-overflow",
        /// The call blocked without using CPU time.
        Stalled: STALLED = "stalled",
        /// The call ended the process.
        Exited: EXITED = "exited",
        /// The answer could not be deserialized.
        Garbled: GARBLED = "garbled",

        // Wrong lists.

        /// The list has an invalid entry.
        Impossible: IMPOSSIBLE = "impossible",
        /// Every entry of the list is valid.
        Valid: VALID = "valid",
        /// The list has a duplicate entry.
        Repeat: REPEAT = "repeat",
        /// The list has one entry in two inner orders.
        Reordered: REORDERED = "reordered",
        /// The list has each of its entries exactly twice.
        Doubled: DOUBLED = "doubled",
        /// The list has several entries, all equal.
        AllAlike: ALL_ALIKE = "all-alike",
        /// The list lacks an expected entry.
        Missing: MISSING = "missing",
        /// Every missing entry is longer than all the entries of the list.
        MissingLongest: MISSING_LONGEST = "missing-longest",
        /// The list's length, or a count, is too low.
        TooFew: TOO_FEW = "too-few",
        /// The list's length, or a count, is too high.
        TooMany: TOO_MANY = "too-many",
        /// The list has the expected length.
        RightCount: RIGHT_COUNT = "right-count",
        /// The list's length is one less than expected.
        OneShort: ONE_SHORT = "one-short",
        /// The list's length is one more than expected.
        OneExtra: ONE_EXTRA = "one-extra",
        /// The list's length looks like a hard-coded limit, such as 1000.
        RoundCount: ROUND_COUNT = "round-count",
        /// The total length of the entries is more than expected.
        Overfull: OVERFULL = "overfull",
        /// The total length of the entries is less than expected.
        Underfull: UNDERFULL = "underfull",
        /// The list is empty.
        Empty: EMPTY = "empty",
        /// The list has one entry, and more are expected.
        Single: SINGLE = "single",
        /// Each entry is a prefix of the next.
        Growing: GROWING = "growing",

        // Set by a kata's rules, and read by the general heuristics.

        /// A `&mut` input that must be restored was left modified.
        InputChanged: INPUT_CHANGED = "input-changed",
        /// The answer is "no solution", and a solution exists.
        GaveUp: GAVE_UP = "gave-up",
    }
}

named_enum! {
    /// A fact about an input, which may explain why it fails.
    InputTrait {
        /// The input's items are not sorted.
        Unsorted: UNSORTED = "unsorted",
        /// The input has equal items.
        Repeats: REPEATS = "repeats",
        /// The input has an item that is zero or negative.
        NotPositive: NOT_POSITIVE = "not-positive",
    }
}
