//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // Nearly the most sentences, and pieces that are anagrams of words.
    "abaaaaaaabaaaa b,baaa,abaaa,ab,aaab,aaaa,aaa,aa,a",
    // Many words fit at one place, or several lengths fail before one fits.
    "aaaaa aaaaa,aa,aaaa,aaa,a",
    "bbaaaa aba,aaaaa,ab,bbaaaa,abab,b",
    // A long word is wrong in its middle alone.
    "aaaaaaaaaaaaaaabaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
];
