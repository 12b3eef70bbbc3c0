//! A tape as a function in a shader.

use super::Tape;
use super::kernel::{Kernel, LINEAR_REACH, Plan};
use crate::content::shader::{Source, literal};
use crate::cppn::Function;

impl Tape {
    /// Defines `evo_NAME`, which takes a float for each input and returns the one to four outputs.
    pub(crate) fn write_shader(&self, name: &str, source: &mut Source) {
        // Steps reuse slots, so each slot goes by the name of the latest value in it.
        let mut names: Vec<String> = (0..self.slot_count).map(|slot| format!("i{slot}")).collect();
        let inputs: Vec<String> =
            names[..self.input_count].iter().map(|name| format!("float {name}")).collect();
        let mut body = String::new();
        let mut terms = self.terms.iter();
        for (number, step) in self.steps.iter().enumerate() {
            let (scale, before, after) = formula(step.kernel);
            let mut sum = literal(step.offset / scale);
            for term in terms.by_ref().take(step.term_count) {
                sum += &format!("{} * {}", signed(term.weight / scale), names[term.slot as usize]);
            }
            body += &format!("\tfloat n{number} = {before}{sum}{after};\n");
            names[step.slot] = format!("n{number}");
        }
        let outputs: Vec<String> =
            self.outputs.iter().map(|it| names[it.slot].clone() + &signed(-it.lift)).collect();
        let kind =
            if outputs.len() == 1 { "float".into() } else { format!("vec{}", outputs.len()) };
        source.code(&format!(
            "{kind} evo_{name}({}) {{\n{body}\treturn {kind}({});\n}}\n",
            inputs.join(", "),
            outputs.join(", ")
        ));
    }
}

fn signed(value: f32) -> String {
    format!(" {} {}", if value < 0.0 { '-' } else { '+' }, literal(value.abs()))
}

/// The scale to take back out of a kernel's argument, and the text around that argument. A GPU's own
/// exponential and cosine are faster than our polynomials.
fn formula(kernel: Kernel) -> (f32, &'static str, String) {
    let scale = |function, reach| Plan::of(function, reach).scale;
    let (scale, before, after) = match kernel {
        Kernel::Partial => (1.0, "(", ")"),
        Kernel::Linear | Kernel::NearLinear => {
            return (1.0, "clamp(", format!(", -{0}, {0}) + 1.0", literal(LINEAR_REACH)));
        }
        Kernel::Sigmoid => (scale(Function::Sigmoid, f32::MAX), "evo_logistic(", ")"),
        Kernel::NearSigmoid => (scale(Function::Sigmoid, 0.0), "evo_logistic(", ")"),
        Kernel::Gaussian | Kernel::NearGaussian => {
            (scale(Function::Gaussian, 0.0), "2.0 * evo_bell(", ")")
        }
        Kernel::Bell => (scale(Function::Bell, 0.0), "evo_bell(", ")"),
        Kernel::Wave => (1.0, "evo_cos(", ")"),
        Kernel::Sawtooth => (1.0, "evo_saw(", ") + 1.0"),
        Kernel::Triangle => (1.0, "1.0 - 2.0 * abs(evo_saw(", "))"),
    };
    (scale, before, after.into())
}
