//! The arguments that a message uses.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub(super) fn of(pattern: &Pattern<&str>) -> Vec<String> {
    let of = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression } => of_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of).collect()
}

fn of_expression(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => of_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|variant| of(&variant.value))
            .chain(of_inline(selector))
            .collect(),
    }
}

fn of_inline(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.into()],
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(of_inline).collect()
        }
        InlineExpression::Placeable { expression } => of_expression(expression),
        _ => Vec::new(),
    }
}
