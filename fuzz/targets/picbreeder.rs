#![no_main]

evoforge_fuzz::target!();
