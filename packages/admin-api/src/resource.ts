import { Paged, PageQuery } from '@taotao/common';
import {
  type EntityModel,
  type FieldsWith,
  fieldsWith,
  propertiesOf,
  type RowOf,
  rowSchema,
  titleOf,
} from '@taotao/model';
import Type, { type Static, type TObject, type TProperties } from 'typebox';
import { Exact, IdParams, type Operation, Search, VersionQuery } from './operation.ts';

type Row<Model extends EntityModel> = RowOf<Model['fields']>;
type Part<Model extends EntityModel, Trait extends 'required' | 'filter'> = RowOf<FieldsWith<Model['fields'], Trait>>;

export type NewRow<Model extends EntityModel> = Partial<Row<Model>> & Part<Model, 'required'>;

/** The five operations that every entity has. `filters` are those of its list that its fields do not give. */
export function resourceOf<Model extends EntityModel, Filters extends TProperties = Record<never, never>>(
  model: Model,
  filters?: Filters,
) {
  const { plural, titleField, example } = model;
  const fields: Model['fields'] = model.fields;
  const noun = model.name.replace('-', ' ');
  const title = titleOf(model.name);
  const data = rowSchema(title, fields);

  const settable = Object.entries(fields).filter(([, field]) => !field.readOnly && !field.updateOnly);
  const creating = propertiesOf(Object.fromEntries(settable), (field) => !field.required);
  const New = Type.Unsafe<NewRow<Model>>(Exact(creating, { title: `New${title}`, examples: [example] }));
  // Every field, so that a fetched row can be sent back.
  const patching = propertiesOf(fields, () => true);
  const Patch = Type.Unsafe<Partial<Row<Model>>>(Exact(patching, { title: `${title}Patch`, examples: [example] }));

  const filtering = Object.entries(fieldsWith(model.fields, 'filter')).map(([name, field]) => [
    name,
    { ...field, nullable: undefined },
  ]);
  const query = Type.Unsafe<
    Partial<Part<Model, 'filter'>> & { search?: string } & Static<typeof PageQuery> & Static<TObject<Filters>>
  >(
    Type.Object({
      ...propertiesOf(Object.fromEntries(filtering), () => true),
      ...filters,
      ...(titleField && { search: Search }),
      ...PageQuery.properties,
    }),
  );

  const one = { params: IdParams, data };
  return {
    list: { route: `GET /${plural}`, summary: `List ${plural.replace('-', ' ')}`, query, data: Paged(data) },
    create: { route: `POST /${plural}`, summary: `Create one ${noun}`, body: New, data, saves: true },
    read: { ...one, route: `GET /${plural}/:id`, summary: `Read one ${noun}` },
    update: {
      ...one,
      route: `PATCH /${plural}/:id`,
      summary: `Change the named fields of one ${noun}`,
      body: Patch,
      saves: true,
    },
    delete: { ...one, route: `DELETE /${plural}/:id`, summary: `Delete one ${noun}`, query: VersionQuery, saves: true },
  } as const satisfies Record<string, Operation>;
}
