//! Finds the variables that a message uses.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

type Names<'a> = BTreeSet<&'a str>;

pub(crate) fn of<'a>(message: &Message<&'a str>) -> Names<'a> {
    message.value.iter().flat_map(in_pattern).collect()
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Names<'a> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Names::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Names<'a> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            variants.iter().flat_map(|variant| in_pattern(&variant.value)).chain(in_inline(selector)).collect()
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> Names<'a> {
    match inline {
        InlineExpression::VariableReference { id } => Names::from([id.name]),
        InlineExpression::Placeable { expression } => in_expression(expression),
        // Fluent allows only literals as named arguments.
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        _ => Names::new(),
    }
}
