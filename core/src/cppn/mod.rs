//! Compositional pattern producing networks (Stanley, 2007), varied in the manner of NEAT
//! (Stanley and Miikkulainen, 2002).
//!
//! Species use these to turn coordinates into shape and colour. A [`Network`] is compiled to a
//! [`Tape`], which evaluates many samples at once with SIMD.
//!
//! ```
//! use evoforge::internal::cppn::{Function, Link, Network, Node, NodeId, Tape};
//!
//! let [x, out] = [NodeId::new("x")?, NodeId::new("out")?];
//! let network = Network::new(
//!     vec![Node { id: out, function: Function::Linear }],
//!     vec![Link { from: x, to: out, weight: 2.0 }, Link { from: NodeId::BIAS, to: out, weight: 1.0 }],
//! );
//! let mut results = [0.0; 3];
//! Tape::compile(&network, &[x], &[out])?.evaluate(&[&[0.0, 0.5, 1.0]], &mut [&mut results]);
//! assert_eq!(results, [1.0, 2.0, 3.0]);
//! # Ok::<(), evoforge::Error>(())
//! ```

mod blend;
mod block;
mod crossover;
mod evaluator;
mod function;
mod graph;
pub(crate) mod grid;
mod inputs;
mod kernel;
mod mutation;
mod network;
mod node_id;
mod shader;
mod slots;
mod sprouting;
mod tape;

pub use function::Function;
pub use network::{Link, Network, Node};
pub use node_id::NodeId;
pub use tape::Tape;

pub(crate) use mutation::{Mutation, Variation};
pub(crate) use network::Ports;
