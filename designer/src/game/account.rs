//! The designer's account of its choices.

use super::{Assets, Level, Plan};
use crate::play::TICKS_PER_SECOND;
use crate::settings::Design;
use crate::theme::Theme;

pub(super) fn write(plan: &Plan, theme: &Theme, settings: &Design, assets: &Assets) -> String {
    let changed: String =
        settings.changed().map(|(name, value)| format!(", {name}={value}")).collect();
    let mut lines = vec![
        plan.title.clone(),
        String::new(),
        format!(
            "Designed by Evoforge from the theme \"{}\" (seed {}{changed}).",
            plan.theme, plan.seed
        ),
        format!("The word that matters most is \"{}\".", plan.theme_word),
    ];
    if !theme.associations.is_empty() {
        lines.push(format!("It brings to mind: {}.", theme.associations.join(", ")));
    }
    let zones: Vec<&str> = plan.zones.iter().map(|zone| zone.look.name.as_str()).collect();
    lines.extend([
        theme.title_origin.clone(),
        format!("The mood is {}, and the landscape {}.", plan.mood.name(), theme.landscape.name()),
        format!("The zones are: {}.", zones.join(", ")),
    ]);
    for (number, level) in (1..).zip(&plan.levels) {
        lines.extend([String::new(), format!("Level {number}: {}", level.hint)]);
        lines.extend(describe(level, plan));
    }
    lines.extend([String::new(), "Files".into()]);
    lines.extend(assets.0.iter().map(|(name, asset)| format!("  {name}: {}", asset.origin)));
    lines.push(
        "  map.png: the levels, with the start in white, the exit in green and dangers in red\n"
            .into(),
    );
    lines.join("\n")
}

fn describe(level: &Level, plan: &Plan) -> Vec<String> {
    let mut play = level.play();
    level.solution.inputs().for_each(|input| play.tick(input));
    let types =
        level.entity_types.iter().zip(&plan.entity_looks).filter(|(it, _)| !it.cells.is_empty());
    let mut lines: Vec<String> = types
        .map(|(it, look)| {
            let rules: Vec<_> = it.rules.iter().map(|rule| rule.name()).collect();
            format!(
                "  {} {} {} ({}).",
                it.cells.len(),
                look.name,
                it.motion.phrase(),
                rules.join(", ")
            )
        })
        .collect();
    lines.push(format!(
        "  The shortest way is {} cells. The simulated player won in {} seconds, with {} points.",
        level.path_length().unwrap_or(0),
        play.ticks().div_ceil(TICKS_PER_SECOND),
        play.score()
    ));
    lines
}
